// Opens one of the site's wasm files, which xtask/src/packed_wasm.rs has packed.

import { XzReadableStream } from 'xz-decompress';

/** @param {ArrayBuffer} file */
export async function openPacked(file) {
  const [packed] = WebAssembly.Module.customSections(await WebAssembly.compile(file), 'xz-program');
  return new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer();
}
