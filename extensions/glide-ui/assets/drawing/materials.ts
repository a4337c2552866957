import type { Material } from 'cc';

const STOCK_EFFECT = /(^|\/)builtin-sprite$/;

/** Any other effect can move a vertex anywhere. */
export function hasStockEffect(material: Material | null): boolean {
  return material !== null && STOCK_EFFECT.test(material.effectName);
}

/**
 * The shared material that draws just as this one does. A Label gets an instance of its own, and with it
 * a draw call, merely by having its font or cache mode set while it is active.
 */
export function sharedEquivalent(material: Material): Material {
  const { parent } = material;
  if (!parent || !hasStockEffect(material)) return material;
  // The hash covers all but uniforms, and the stock effect has one only for its alpha test.
  const pass = material.passes[0];
  return pass.hash === parent.passes[0].hash && !pass.defines.USE_ALPHA_TEST ? parent : material;
}
