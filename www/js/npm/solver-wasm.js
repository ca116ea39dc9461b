// The solver wasm inside a module, which every bundler and Node.js can load without being told how.

import packed from 'wasm:solver';
import * as solver from '../solver-port.js';
import { unpack } from '../unpack.js';

/** @returns {Promise<Build>} */
export const load = async () => ({ ...solver, bytes: await unpack(packed) });
