// Opens a wasm file that xtask/src/packed_wasm.rs has packed.

import { XzReadableStream } from 'xz-decompress';

/** @param {ArrayBuffer} file */
export async function openPacked(file) {
  const [packed] = WebAssembly.Module.customSections(await WebAssembly.compile(file), 'xz-program');
  return new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer();
}
