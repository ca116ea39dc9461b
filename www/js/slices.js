// Long work on a thread that must stay responsive.

/**
 * Calls `step` until it returns false, letting other events through in between.
 * @param {() => boolean} step
 * @param {(more: boolean) => void} afterSlice
 * @returns {() => void} Stops it.
 */
export function inSlices(step, afterSlice) {
  const SLICE_MS = 8;
  // Unlike a timer, a message is not delayed when chained or in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  const stop = () => {
    port1.onmessage = null;
    port1.close();
  };
  port1.onmessage = () => {
    const deadline = performance.now() + SLICE_MS;
    let more = step();
    while (more && performance.now() < deadline) more = step();
    if (more) port2.postMessage(0);
    else stop();
    afterSlice(more);
  };
  port2.postMessage(0);
  return stop;
}
