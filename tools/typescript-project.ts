import { dirname } from 'node:path';
import ts from 'typescript';
import { isWithin, MOUNTED_CORE, ROOT } from './paths';

/** Loads a tsconfig. The generated core is hidden, so `rootDirs` leads the components' imports to core/ itself. */
export function loadProgram(configPath: string, overrides: ts.CompilerOptions = {}): ts.Program {
  const json = ts.readJsonConfigFile(configPath, ts.sys.readFile);
  const config = ts.parseJsonSourceFileConfigFileContent(
    json,
    ts.sys,
    dirname(configPath),
    overrides,
    configPath,
  );
  const host = ts.createCompilerHost(config.options);
  host.fileExists = (path): boolean => !isWithin(MOUNTED_CORE, path) && ts.sys.fileExists(path);
  return ts.createProgram({
    rootNames: config.fileNames,
    options: config.options,
    configFileParsingDiagnostics: config.errors,
    host,
  });
}

/** The program's errors as tsc prints them; empty when there are none. */
export function describeErrors(program: ts.Program): string {
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), {
    getCanonicalFileName: (name) => name,
    getCurrentDirectory: () => ROOT,
    getNewLine: () => '\n',
  });
}
