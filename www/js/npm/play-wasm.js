// The play wasm inside a module, which every bundler and Node.js can load without being told how.

import packed from 'wasm:play';
import makeBindings from 'bindings:play';
import { unpack } from '../unpack.js';

/** @returns {Promise<Build>} */
export const load = async () => ({ bindings: (glue) => makeBindings({ glue }), bytes: await unpack(packed), styles: PLAY_STYLES });
