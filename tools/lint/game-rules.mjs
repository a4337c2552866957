import globals from 'globals';

const forbid = (message, ...selectors) => selectors.map((selector) => ({ selector, message }));
const forbidGlobals = (message, names) => names.map((name) => ({ name, message }));

const CREATOR_SYNTAX = [
  ...forbid(
    'Creator compiles TypeScript 4.1, which lacks this syntax.',
    'TSSatisfiesExpression',
    'AccessorProperty',
    'StaticBlock',
    '[override=true]',
    'TSTypeParameter[const=true]',
  ),
  ...forbid(
    'Creator lacks inline type specifiers. Use `import type` or `export type`.',
    'ImportSpecifier[importKind="type"]',
    'ExportSpecifier[exportKind="type"]',
  ),
  ...forbid('Creator does not support const enum.', 'TSEnumDeclaration[const=true]'),
  ...forbid(
    "Creator's build runs a `super` accessor on the prototype, not on this object.",
    'MemberExpression[object.type="Super"]:not(CallExpression > .callee)',
  ),
  ...forbid(
    "Initialise every field: what a bare one does depends on the project's settings.",
    'PropertyDefinition:not([value]):matches([declare=true], [definite=true], [optional=true])',
    'ClassDeclaration[decorators.length>0] > ClassBody > PropertyDefinition:not([value])',
  ),
  ...forbid('Creator turns #private members into slow WeakMaps. Use `private`.', 'PrivateIdentifier'),
  ...forbid('Older phones lack BigInt.', 'Literal[bigint]'),
];

const MISSING_IN_MINI_GAMES = forbidGlobals('Mini-games cannot rely on this.', [
  'Proxy',
  'BigInt',
  'document',
  'window',
]);

/** For everything that Creator compiles into a game. */
export const gameRules = {
  'glide/arrays-only': 'error',
  'no-restricted-syntax': ['error', ...CREATOR_SYNTAX],
  'no-restricted-globals': ['error', ...MISSING_IN_MINI_GAMES],
  'no-eval': 'error',
  'no-new-func': 'error',
};

const NO_HOST = 'The core knows no host: no engine, DOM, wx, Node.js, clock or package.';
const HOST_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).concat(
  'cc',
  'wx',
  'globalThis',
  'Date',
);

/** For core/, on top of the game rules. */
export const coreRules = {
  'no-restricted-imports': [
    'error',
    {
      patterns: [
        { regex: '^[^.]|\\.\\./(extensions|assets|canvas|tools|test|node_modules)(/|$)', message: NO_HOST },
      ],
    },
  ],
  'no-restricted-syntax': [
    'error',
    ...CREATOR_SYNTAX,
    ...forbid(NO_HOST, 'ImportExpression', 'TSImportType'),
  ],
  'no-restricted-globals': ['error', ...MISSING_IN_MINI_GAMES, ...forbidGlobals(NO_HOST, HOST_GLOBALS)],
};
