import { vi } from 'vitest';

// jest-canvas-mock builds its spies from a global `jest`.
Object.assign(globalThis, { jest: vi });
await import('jest-canvas-mock');
