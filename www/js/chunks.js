// On the site, `import('./file.js')` comes here: each such module is a script of its own.

import { renew } from './deployment.js';
import { trusted } from './trusted.js';

/** @type {Map<string, Promise<unknown>>} */
const chunks = new Map();

/**
 * Gives the module's exports. A load that failed is tried again at the next call.
 * @param {string} name
 */
export function loadChunk(name) {
  let chunk = chunks.get(name);
  if (!chunk) {
    chunk = runScript(`${name}?v=${VERSION}`);
    chunks.set(name, chunk);
    chunk.catch(() => chunks.delete(name));
  }
  return chunk;
}

/** @param {string} url */
function runScript(url) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: trusted().createScriptURL(url) });
    script.onload = script.onerror = () => {
      script.remove();
      reject(new Error(`${url} did not load`));
    };
    script.deliver = (chunk, version) => resolve(version === VERSION ? chunk : renew(url));
    document.head.append(script);
  });
}
