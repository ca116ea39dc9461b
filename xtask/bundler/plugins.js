// The special imports of www/js. Their types are in www/js/imports.d.ts.

import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';

/** Answers imports that start with `prefix:`. `load` turns the rest into what esbuild's onLoad returns. */
function prefixed(prefix, load) {
  return {
    name: prefix,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${prefix}:`) }, ({ path, resolveDir }) => {
        const rest = path.slice(prefix.length + 1);
        return { namespace: prefix, path: rest.startsWith('.') ? resolve(resolveDir, rest) : rest };
      });
      build.onLoad({ filter: /./, namespace: prefix }, ({ path }) => load(path));
    },
  };
}

/** The statements of a function that runs the module at `path` and returns its exports. */
async function functionBody(bundle, path, options) {
  return `${await bundle({ entryPoints: [path], globalName: 'bundled', ...options })}return bundled`;
}

/** `text:./file.js` is that module's own bundle as text, for a Blob worker or a sandboxed frame. */
export function textImports(bundle) {
  return prefixed('text', async (path) => ({
    contents: `(()=>{${await functionBody(bundle, path)}})()`,
    loader: 'text',
  }));
}

/**
 * `bindings:name` is wasm-bindgen's module inside a function. The module holds one instance for
 * life, so replacing an instance that has crashed means running the module again.
 */
export function bindingsImports(bundle, stage) {
  // The glue instantiates the wasm, so that it can watch the exports for crashes.
  const define = { 'WebAssembly.instantiate': 'glue.instantiate', 'import.meta.url': 'undefined' };
  return prefixed('bindings', async (name) => {
    const body = await functionBody(bundle, join(stage, `${name}.js`), { define, minify: false });
    return { contents: `export default ({ glue, course, runUntrusted }) => (() => {${body}})()` };
  });
}

/** `wasm:name` is that packed wasm file, in base64. */
export function wasmImports(stage) {
  return prefixed('wasm', async (name) => ({
    contents: await readFile(join(stage, `${name}_bg.wasm`)),
    loader: 'base64',
  }));
}

/**
 * Makes `import('./file.js')` load a script of its own. `addChunk` is given the module's path, and
 * returns the script's name. Without this plugin the module is bundled in.
 */
export function chunkImports(addChunk) {
  return {
    name: 'chunk',
    setup(build) {
      build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind !== 'dynamic-import') return undefined;
        return { namespace: 'chunk', path: addChunk(resolve(resolveDir, path)) };
      });
      // `import()` waits on a module that exports `then`, as it would on a promise.
      build.onLoad({ filter: /./, namespace: 'chunk' }, ({ path }) => ({
        contents: `import { loadChunk } from './chunks.js';
          export const then = (resolve, reject) => loadChunk(${JSON.stringify(path)}).then(resolve, reject);`,
        resolveDir: resolve('www/js'),
      }));
    },
  };
}
