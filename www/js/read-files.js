// Reads the files that the player opens.

/**
 * The one that read the latest files.
 * @type {import('./decoder.js').Decoder | undefined}
 */
let decoder;

/**
 * Gives each file's text, or null if it could not be read. Rejects if the decoder cannot be loaded.
 * @param {File[]} files
 * @param {string} region See `decode` in www/platform/decoder.
 */
export async function readFiles(files, region) {
  const { startDecoder } = await import('./decoder.js');
  decoder = await startDecoder();
  const { decode } = decoder;
  // Some programs save an accent apart from its letter, which would make one name into two.
  const textOf = (/** @type {ArrayBuffer} */ bytes) => decode(new Uint8Array(bytes), region).normalize();
  // Each is decoded as it arrives, so that a class's files do not hold up the page all at once.
  return Promise.all(files.map((file) => file.arrayBuffer().then(textOf, () => null)));
}

/**
 * See www/play/src/files/decoder.rs. Gives nothing until a file has been opened.
 * @param {string} text
 * @param {string} format
 */
export function readDocument(text, format) {
  return decoder?.readDocument(text, format);
}
