// Writes the folder of the npm package: ES modules that share their chunks, and their types.

import { copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { gameStyles } from './styles.js';

const FOLDER = 'target/npm';

/** `common` has the `define` and `plugins` of every bundle. */
export async function writePackage(common) {
  await rm(FOLDER, { recursive: true, force: true });
  const styles = { STYLES: await gameStyles(), PLAY_STYLES: await gameStyles({ without: 'classroom' }) };
  await build({
    ...common,
    define: { ...common.define, ...Object.fromEntries(Object.entries(styles).map(([name, css]) => [name, JSON.stringify(css)])) },
    entryPoints: ['index', 'node', 'element'].map((name) => `www/js/npm/${name}.js`),
    outdir: FOLDER,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
  });

  const write = (name, text) => writeFile(join(FOLDER, name), text);
  const [api, events] = (await readFile('www/push-your-luck.d.ts', 'utf8')).split(/(?=^interface HTMLElementEventMap)/m);
  await write('index.d.ts', `${api.replace(/^\/\*\*.*\n/, '')}export default PushYourLuck;\n`);
  await write('element.d.ts', `import type PushYourLuck from './index.js';\n\ndeclare global {\n${events}}\n`);

  const [, version] = (await readFile('Cargo.toml', 'utf8')).match(/^version = "(.+)"/m);
  const manifest = JSON.parse(await readFile('www/js/npm/manifest.json', 'utf8'));
  await write('package.json', JSON.stringify({ ...manifest, version }, null, 2));
  for (const name of ['LICENSE', 'CREDITS.md']) await copyFile(name, join(FOLDER, name));
  await copyFile('docs/npm.md', join(FOLDER, 'README.md'));
}
