// Runs the solver in a worker or, where none can start, in slices on this thread.

import workerSource from 'text:./solver-worker.js';
import { answerQuestions } from './solver-jobs.js';
import { trusted } from './trusted.js';

export { bindings } from './solver-jobs.js';

/** @type {string | undefined} */
let workerUrl;

/**
 * Questions may be posted at once. The latest waits until the solver has started.
 * @param {WebAssembly.Module} module
 * @param {Listener} listener
 * @param {() => void} died
 * @returns {Port}
 */
export function openPort(module, listener, died) {
  const closing = new AbortController();
  /** @type {Question | undefined} */
  let waiting;
  /** @type {Port['post']} */
  let post = (question) => {
    waiting = question;
  };
  const fail = () => closing.signal.aborted || died();
  startWorker(module, listener, fail, closing.signal)
    .catch(() => answerQuestions(module, listener, fail, closing.signal))
    .then((postNow) => {
      post = postNow;
      if (waiting && !closing.signal.aborted) post(waiting);
    }, fail);
  return { post: (question) => post(question), close: () => closing.abort() };
}

/**
 * @param {WebAssembly.Module} module
 * @param {Listener} listener
 * @param {() => void} died
 * @param {AbortSignal} closing
 * @returns {Promise<Port['post']>}
 */
async function startWorker(module, listener, died, closing) {
  workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  const worker = new Worker(trusted().createScriptURL(workerUrl));
  closing.onabort = () => worker.terminate();
  worker.addEventListener('error', (event) => event.preventDefault());
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
    worker.postMessage(module);
  }).catch((error) => {
    worker.terminate();
    throw error;
  });
  worker.onmessage = ({ data }) => listener(data.ticket, data.news);
  worker.onerror = died;
  return (question) => worker.postMessage(question);
}
