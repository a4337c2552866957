// The entrants that the engine's work and its report both name.
export const EMPTY = 'Empty scene';
export const GLIDE = 'GlideList';
export const RING = 'Minimal ring';
export const PLAIN = 'ScrollView + Layout';
