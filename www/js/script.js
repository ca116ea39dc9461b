// The way in for push-your-luck.js and the single file; site.js has the other.

import classroomWasm from 'wasm:classroom';
import solverWasm from 'wasm:solver';
import { bindings as classroomBindings } from './classroom.js';
import { publish } from './publish.js';
import { inSlices } from './slices.js';
import { bindings as solverBindings } from './solver-jobs.js';

/** @type {Loaders} */
const loaders = {
  classroom: async () => ({ bindings: classroomBindings, bytes: await decode(classroomWasm) }),
  solver: async () => ({ bindings: solverBindings, bytes: await decode(solverWasm) }),
};

const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
if (script?.deliver) {
  script.deliver(loaders, VERSION);
} else if (!customElements.get('push-your-luck')) {
  // A page may include the script twice.
  publish(loaders, STYLES);
}

/**
 * In slices, since the solver is decoded while the table is in use.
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
