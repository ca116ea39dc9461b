// Reads the files that the player opens.

/**
 * The one that read the latest files.
 * @type {import('./decoder.js').Decoder | undefined}
 */
let decoder;

/**
 * For each file, lists what it holds: a path inside it, which is empty for the file itself, and the
 * text, or null if that could not be read. Rejects if the decoder cannot be loaded.
 * @param {File[]} files
 * @param {string} region See `decode` in www/platform/decoder.
 * @param {boolean} opensZips
 */
export async function readFiles(files, region, opensZips) {
  const { startDecoder } = await import('./decoder.js');
  decoder = await startDecoder();
  const { decode, unzip } = decoder;
  const open = async (/** @type {File} */ file) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    /** @type {[string, string | null][]} */
    const parts = opensZips && /\.zip$/i.test(file.name) ? (unzip(bytes, region) ?? [['', null]]) : [['', decode(bytes, region)]];
    // Some programs save an accent apart from its letter, which would make one name into two.
    return parts.map(([path, text]) => [path.normalize(), text?.normalize() ?? null]);
  };
  // Each is decoded as it arrives, so that a class's files do not hold up the page all at once.
  return Promise.all(files.map((file) => open(file).catch(() => [['', null]])));
}

/**
 * See www/play/src/files/decoder.rs. Gives nothing until a file has been opened.
 * @param {string} text
 * @param {string} format
 */
export function readDocument(text, format) {
  return decoder?.readDocument(text, format);
}
