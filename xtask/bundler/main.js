// Bundles www/js into classic scripts, since module scripts fail from file:// and in sandboxed frames.
// xtask/src/bundle.rs runs this on Trunk's output, and gives the version to write into the scripts.

import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { bindingsImports, chunkImports, textImports, wasmImports } from './plugins.js';
import { writePackage } from './npm.js';
import { gameStyles, pageStyles } from './styles.js';

const [stage, version] = process.argv.slice(2);

const common = {
  define: { VERSION: JSON.stringify(version) },
  plugins: [textImports(bundle), bindingsImports(bundle, stage), wasmImports(stage)],
};

/** Gives the text of one script. */
async function bundle(options) {
  const { outputFiles } = await build({
    bundle: true,
    write: false,
    format: 'iife',
    minify: true,
    // Old syntax, so that a browser too old for the game can still say so.
    target: 'es2020',
    ...options,
    define: { ...common.define, ...options.define },
    plugins: [...common.plugins, ...(options.plugins ?? [])],
  });
  // It would upset an inline script. esbuild leaves it only in strings and regular expressions.
  return outputFiles[0].text.replaceAll('<!--', '<!\\x2d-');
}

/** The path of each module that the site loads on demand, by the name of its built file. */
const chunks = new Map();
const chunkName = (path) => `site-${basename(path)}`;
const onDemand = chunkImports((path) => {
  const name = chunkName(path);
  if ((chunks.get(name) ?? path) !== path) throw new Error(`two modules would both be built as ${name}`);
  chunks.set(name, path);
  return name;
});

const write = async (name, options) => writeFile(join(stage, name), await bundle(options));

await writeFile(join(stage, 'game.css'), await gameStyles({ without: 'classroom' }));
await writeFile(join(stage, 'page.css'), await pageStyles());
await write('push-your-luck.js', { entryPoints: ['www/js/script.js'], define: { STYLES: JSON.stringify(await gameStyles()) } });
await write('early-home.js', { entryPoints: ['www/js/early-home.js'] });
await write('page.js', { entryPoints: ['www/js/page.js'] });
await write('site.js', { entryPoints: ['www/js/site.js'], plugins: [onDemand] });
// A chunk may add more chunks to the map, and the loop reaches those too.
for (const [name, path] of chunks) {
  const contents = `import * as chunk from ${JSON.stringify(path)}; document.currentScript.deliver(chunk, VERSION);`;
  await write(name, { stdin: { contents, resolveDir: '.' }, plugins: [onDemand] });
}
await write('site-worker.js', {
  entryPoints: ['www/install/site-worker.js'],
  define: { CHUNKS: JSON.stringify([...chunks.keys()]) },
});

await writePackage(common);
