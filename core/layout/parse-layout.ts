import { GlideError } from '../errors';
import { checkTree } from './check-tree';
import { fieldError, nodeName, quote, suggest, wrongValue } from './file-errors';
import { LAYOUT_LIMITS, LAYOUT_VERSION } from './layout-file';
import type { LayoutFile, LayoutNode } from './layout-file';
import { STYLE_RULES, WEIGHT } from './style';
import type { FieldRule } from './style';

type Fields = Record<string, unknown>;
type Rules = Readonly<Record<string, FieldRule>>;

const FILE = 'the layout file';

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const isName = (value: unknown): value is string => typeof value === 'string' && value !== '';
const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;

const TEXT: FieldRule = { expected: 'text', accepts: (value) => typeof value === 'string' };
const EXTENT: FieldRule = {
  expected: 'a number above 0',
  pixels: true,
  accepts: (value) => typeof value === 'number' && value > 0,
};

export const FILE_RULES: Rules = {
  $schema: TEXT,
  version: { expected: /* @__PURE__ */ String(LAYOUT_VERSION), accepts: (value) => value === LAYOUT_VERSION },
  game: TEXT,
  note: TEXT,
  designWidth: EXTENT,
  designHeight: EXTENT,
  scroll: { expected: 'an object', accepts: isObject },
  nodes: { expected: 'a list of nodes', accepts: (value) => Array.isArray(value) },
};

const SCROLL_RULES: Rules = {
  itemHeight: EXTENT,
  itemCount: { expected: 'a whole number, 0 or more', accepts: isCount },
  overscan: WEIGHT,
};

const IDENTITY_RULES: Rules = {
  id: { expected: 'text that is not empty', accepts: isName },
  parent: { expected: 'the id of a node, or null', accepts: (value) => value === null || isName(value) },
  note: TEXT,
};

export const NODE_RULES: Rules = /* @__PURE__ */ Object.assign({}, IDENTITY_RULES, STYLE_RULES);

function readField(owner: string, name: string, given: unknown, rules: Rules): unknown {
  if (!Object.prototype.hasOwnProperty.call(rules, name)) {
    throw fieldError(owner, name, `there is no such field.${suggest(name, Object.keys(rules))}`);
  }
  const rule = rules[name];
  const value = rule.choices && typeof given === 'string' ? given.trim().toLowerCase() : given;
  if (!rule.accepts(value)) throw wrongValue(owner, name, rule.expected, given);
  if (typeof value !== 'number') return value;
  if (rule.pixels && !Number.isInteger(value))
    throw wrongValue(owner, name, 'a whole number of pixels', given);
  if (rule.pixels && Math.abs(value) > LAYOUT_LIMITS.pixels) {
    throw wrongValue(owner, name, `within ${LAYOUT_LIMITS.pixels} pixels`, given);
  }
  // Adding 0 turns -0 into 0.
  return value + 0;
}

function readFields(owner: string, given: Fields, rules: Rules): Fields {
  const fields: Fields = {};
  Object.keys(given).forEach((name) => {
    if (given[name] !== undefined) fields[name] = readField(owner, name, given[name], rules);
  });
  return fields;
}

function readNode(given: unknown, index: number): LayoutNode {
  if (!isObject(given)) throw wrongValue(FILE, `nodes[${index}]`, 'an object', given);
  const owner = isName(given.id) ? nodeName(given.id) : `nodes[${index}]`;
  const node = readFields(owner, given, NODE_RULES);
  if (!isName(node.id)) throw wrongValue(owner, 'id', NODE_RULES.id.expected, node.id);
  return node as unknown as LayoutNode;
}

function parseJson(text: string): unknown {
  if (text.length > LAYOUT_LIMITS.characters) {
    throw new GlideError(`${FILE} is longer than the limit of ${LAYOUT_LIMITS.characters} characters.`);
  }
  // What UTF-16, and a code page such as GBK, look like when they are read as UTF-8.
  if (text.includes('\0') || text.includes('\uFFFD'))
    throw new GlideError(`${FILE} is not UTF-8 text. Save it as UTF-8.`);
  if (text.trim() === '') throw new GlideError(`${FILE} is empty.`);
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    const position = /position (\d+)/.exec(reason);
    const line = position ? ` on line ${text.slice(0, Number(position[1])).split('\n').length}` : '';
    throw new GlideError(`${FILE} is not valid JSON${line}: ${reason}`);
  }
}

/** Checks a layout file, given as text or as parsed JSON. Throws a GlideError that names the node and the field. */
export function parseLayout(source: unknown): LayoutFile {
  const json = typeof source === 'string' ? parseJson(source) : source;
  if (!isObject(json)) throw new GlideError(`${FILE} must hold an object, but holds ${quote(json)}.`);
  // Before anything else, since a newer file is likely to have fields that are unknown here.
  if (typeof json.version === 'number' && json.version > LAYOUT_VERSION) {
    const problem = `${json.version} is newer than this Glide UI reads (${LAYOUT_VERSION}). Update Glide UI.`;
    throw fieldError(FILE, 'version', problem);
  }

  const file = readFields(FILE, json, FILE_RULES);
  if (isObject(file.scroll)) file.scroll = readFields(`"scroll" in ${FILE}`, file.scroll, SCROLL_RULES);
  if (!Array.isArray(file.nodes)) throw wrongValue(FILE, 'nodes', FILE_RULES.nodes.expected, file.nodes);
  if (file.nodes.length > LAYOUT_LIMITS.nodes) {
    throw fieldError(FILE, 'nodes', `has ${file.nodes.length} nodes; the limit is ${LAYOUT_LIMITS.nodes}.`);
  }
  const nodes = Array.from(file.nodes, readNode);
  checkTree(nodes);
  return { ...file, nodes };
}
