import '@babel/core';

// Exported by Babel, but missing from @types/babel__core.
declare module '@babel/core' {
  export function buildExternalHelpers(allowlist: string[] | undefined, outputType: 'module'): string;
}
