// Gathers and minifies the style sheets.

import { readFile, readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { transform } from 'lightningcss';

const LAYERS = join('www', 'layers.css');
const PAGE = join('www', 'page.css');

const version = (major, minor = 0) => (major << 16) | (minor << 8);
const targets = { chrome: version(109), firefox: version(115), safari: version(16, 4), ios_saf: version(16, 4) };

async function minify(filename, visitor) {
  const { code, warnings } = transform({ filename, code: await readFile(filename), minify: true, targets, visitor });
  if (warnings.length > 0) throw new Error(`${filename}:${warnings[0].loc.line}: ${warnings[0].message}`);
  return code.toString();
}

/** The styles of the page around the element. */
export const pageStyles = () => minify(PAGE);

/**
 * The styles of the element: the list of layers, then every other style sheet under www.
 * `without` names a folder of www to leave out.
 */
export async function gameStyles({ without } = {}) {
  const layers = [];
  const order = await minify(LAYERS, {
    Rule: { 'layer-statement': ({ value }) => void layers.push(...value.names.flat()) },
  });
  const files = (await readdir('www', { recursive: true }))
    .filter((name) => name.split(sep)[0] !== without)
    .map((name) => join('www', name))
    .filter((file) => file.endsWith('.css') && file !== LAYERS && file !== PAGE);
  const sheets = await Promise.all(files.sort().map((file) => minify(file, requireLayers(file, layers))));
  return order + sheets.join('');
}

/** A rule outside the listed layers would silently win over all of them. */
function requireLayers(file, layers) {
  return {
    StyleSheet({ rules }) {
      const stray = rules.find(({ type, value }) => type !== 'layer-block' || !layers.includes(value.name?.join('.')));
      if (stray) throw new Error(`${file}:${stray.value.loc.line + 1}: put this in a layer that ${LAYERS} lists`);
    },
  };
}
