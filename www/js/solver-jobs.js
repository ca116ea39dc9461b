// Answers requests with an instance of the solver's wasm, on whichever thread this is.

import makeBindings from 'bindings:solver';
import { instantiate } from './instance.js';
import { inSlices } from './slices.js';
import { openTableCache } from './solved-tables.js';

/** @type {Build['bindings']} */
export const bindings = (glue) => makeBindings({ glue });

/**
 * @param {WebAssembly.Module} module
 * @param {Listener} tell
 * @param {() => void} crashed After this, the instance must be asked nothing more.
 * @param {AbortSignal} [closing]
 * @returns {Promise<Port['post']>}
 */
export async function answerQuestions(module, tell, crashed, closing) {
  const wasm = /** @type {SolverWasm} */ (await instantiate(bindings, module, console.error));
  const solver = new wasm.Solver(openTableCache());
  let stop = () => {};
  closing?.addEventListener('abort', () => stop());
  const refine = () => {
    stop = inSlices(() => solver.refine(), () => {});
  };

  return ({ ticket, request }) => {
    stop();
    if (!request) return refine();
    /** @type {News | undefined} */
    let news;
    const step = () => {
      try {
        if (news === undefined) solver.begin(request);
        news = solver.step();
      } catch {
        news = undefined;
      }
      return typeof news === 'number';
    };
    stop = inSlices(step, (more) => {
      if (news === undefined) return crashed();
      if (!more) refine();
      tell(ticket, news);
    });
  };
}
