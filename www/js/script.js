// The way in for push-your-luck.js and the single file; site.js has the other.

import classroomWasm from 'wasm:classroom';
import solverWasm from 'wasm:solver';
import { bindings as classroomBindings } from './classroom.js';
import { engines } from './engines.js';
import { publish } from './publish.js';
import * as solver from './solver-port.js';
import { unpack } from './unpack.js';

/** @type {Loaders} */
const loaders = {
  classroom: async () => ({ bindings: classroomBindings, bytes: await unpack(classroomWasm), styles: STYLES }),
  solver: async () => ({ ...solver, bytes: await unpack(solverWasm) }),
};

const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
if (script?.deliver) {
  script.deliver(loaders, VERSION);
} else if (!customElements.get('push-your-luck')) {
  // A page may include the script twice.
  publish({ ...loaders, classroom: loadWithSolver });
}

/** @type {Loader} So that once a table is up, the page's own scripts can call `greed.score`. */
async function loadWithSolver(report) {
  const [build] = await Promise.all([loaders.classroom(report), engines.solver.instance()]);
  return build;
}
