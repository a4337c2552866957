import { describe, expect, it } from 'vitest';
import { defaultStyle, LAYOUT_LIMITS } from '../../../core/layout/index';
import { FILE_RULES, NODE_RULES } from '../../../core/layout/parse-layout';
import schema from '../../../extensions/glide-ui/layout.schema.json';

describe('the JSON Schema', () => {
  const fields = schema.definitions.node.properties;

  it("has the reader's fields and limits", () => {
    expect(Object.keys(schema.properties)).toEqual(Object.keys(FILE_RULES));
    expect(Object.keys(fields)).toEqual(Object.keys(NODE_RULES));
    expect(schema.properties.nodes.maxItems).toBe(LAYOUT_LIMITS.nodes);
    expect(schema.definitions.length.maximum).toBe(LAYOUT_LIMITS.pixels);
  });

  it("has the reader's defaults and choices", () => {
    for (const [name, value] of Object.entries(defaultStyle())) {
      expect([name, fields[name].default]).toEqual([name, value]);
      if (typeof value === 'string') expect(fields[name].enum).toEqual(NODE_RULES[name].choices);
    }
  });
});
