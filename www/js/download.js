// Downloads a file over a link that may go quiet without failing.

/** A download that has been quiet for this long has stalled. */
export const PATIENCE_MS = 6000;
const LONGEST_PATIENCE_MS = 48000;

/**
 * Starts again whenever nothing has arrived for a while. Rejects if the download fails outright.
 * @param {string} url
 * @param {(isStalled: boolean) => void} report
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(url, report) {
  // The patience grows, so that a very slow link gets through in the end.
  for (let patience = PATIENCE_MS; ; patience = Math.min(2 * patience, LONGEST_PATIENCE_MS)) {
    const attempt = new AbortController();
    const giveUp = () => attempt.abort();
    let timer = setTimeout(giveUp, patience);
    addEventListener('online', giveUp);
    try {
      return await read(url, attempt.signal, () => {
        report(false);
        clearTimeout(timer);
        timer = setTimeout(giveUp, patience);
      });
    } catch (error) {
      if (!attempt.signal.aborted) throw error;
      report(true);
    } finally {
      clearTimeout(timer);
      removeEventListener('online', giveUp);
    }
  }
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {() => void} onData
 */
async function read(url, signal, onData) {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onData();
  }
  return new Blob(parts).arrayBuffer();
}
