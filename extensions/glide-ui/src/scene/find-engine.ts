import { join } from 'path';

// The editor keeps the module 'cc' among its own, so this runs before anything imports it.
module.paths.push(join(Editor.App.path, 'node_modules'));

// Without an export, the bundler would take this for CommonJS and give it a `module` of its own.
export {};
