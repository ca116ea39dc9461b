// Opens a wasm file that a script carries; see `wasm:*` in imports.d.ts.

import { openPacked } from './packed-wasm.js';

/** @param {string} packed */
export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  // Many times faster than Uint8Array.from, which matters while the table is in use.
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return openPacked(bytes.buffer);
}
