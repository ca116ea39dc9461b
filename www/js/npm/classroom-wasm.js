// The classroom wasm inside a module, which every bundler and Node.js can load without being told how.

import packed from 'wasm:classroom';
import { bindings } from '../classroom.js';
import { unpack } from '../unpack.js';

/** @returns {Promise<Build>} */
export const load = async () => ({ bindings, bytes: await unpack(packed), styles: STYLES });
