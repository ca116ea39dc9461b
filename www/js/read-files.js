// Reads the files that the player opens.

/**
 * Gives each file's text, or null if it could not be read. Rejects if the decoder cannot be loaded.
 * @param {File[]} files
 * @param {string} region See `decode` in www/platform/decoder.
 */
export async function readFiles(files, region) {
  const reads = Promise.allSettled(files.map((file) => file.arrayBuffer()));
  const { startDecoder } = await import('./decoder.js');
  const { decode } = await startDecoder();
  return (await reads).map((read) => (read.status === 'fulfilled' ? decode(new Uint8Array(read.value), region) : null));
}
