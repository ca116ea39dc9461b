// Answers requests with the solver's wasm, on whichever thread this is.

import { inSlices } from './slices.js';

/**
 * @param {FullWasm} wasm
 * @param {Listener} tell
 * @returns {Port}
 */
export function answerQuestions(wasm, tell) {
  const solver = new wasm.Solver();
  let stop = () => {};
  return {
    post({ ticket, request }) {
      stop();
      if (!request) return;
      /** @type {News | undefined} */
      let news;
      const step = () => {
        try {
          if (news === undefined) solver.begin(request);
          news = solver.step();
        } catch {
          news = 'Unavailable';
        }
        return typeof news === 'number';
      };
      stop = inSlices(step, () => tell(ticket, news ?? 0));
    },
    close() {
      stop();
      solver.free();
    },
  };
}
