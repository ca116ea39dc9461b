// The way in for push-your-luck.js and the single file; site.js has the other.

import workerSource from 'text:./solver-worker.js';
import base64 from 'wasm:full';
import { bindings } from './classroom.js';
import { Engine } from './engine.js';
import { publish } from './publish.js';
import { inSlices } from './slices.js';

const build = async () => ({ bindings, workerSource, bytes: await decode(base64) });
const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
if (script?.lendBuild) {
  script.lendBuild(build(), VERSION);
} else if (!customElements.get('push-your-luck')) {
  // A page may include the script twice.
  const full = new Engine(build);
  publish({ light: full, full });
}

/**
 * In slices, since index.html does this while dice are in the air.
 * @param {string} base64
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
function decode(base64) {
  const CHUNK = 1 << 15;
  const bytes = new Uint8Array((base64.length / 4) * 3);
  let [read, written] = [0, 0];
  const step = () => {
    const text = atob(base64.slice(read, (read += CHUNK)));
    for (let index = 0; index < text.length; index++) bytes[written++] = text.charCodeAt(index);
    return read < base64.length;
  };
  return new Promise((resolve) => inSlices(step, (more) => more || resolve(bytes.subarray(0, written))));
}
