// Runs the solver in a worker or, where none can start, in slices on this thread.

import { engines } from './engines.js';
import { answerQuestions } from './solver-jobs.js';
import { trusted } from './trusted.js';

const QUIET_MS = 300;
const PROGRESS_EVERY_MS = 100;

/**
 * @param {Listener} listener Hears each reply, and progress once a request has proved slow.
 * @returns {Line}
 */
export function openSolver(listener) {
  /** @type {Promise<Port | undefined> | undefined} */
  let port;
  let [latest, progress, slowSince, reporter] = [0, 0, 0, 0];

  const settle = () => {
    clearInterval(reporter);
    [progress, reporter] = [0, 0];
  };
  const close = () => {
    settle();
    latest = -1;
    port?.then((open) => open?.close());
    port = undefined;
  };
  /** @type {Listener} */
  const hear = (ticket, news) => {
    if (ticket !== latest) return;
    if (typeof news === 'number') return void (progress = news);
    if (news === 'Unavailable') close();
    settle();
    listener(ticket, news);
  };
  /** @type {Line['ask']} */
  const ask = (ticket, request) => {
    latest = ticket;
    if (!request) settle();
    else if (!reporter) {
      slowSince = performance.now() + QUIET_MS;
      reporter = setInterval(() => performance.now() >= slowSince && listener(latest, progress), PROGRESS_EVERY_MS);
    }
    port ??= openWorker(hear)
      .catch(() => openHere(hear))
      .catch(() => undefined);
    port.then((open) => (open ? open.post({ ticket, request }) : hear(ticket, 'Unavailable')));
  };
  return { ask, close };
}

/**
 * @param {Listener} hear
 * @returns {Promise<Port>}
 */
async function openWorker(hear) {
  const { workerSource = '', module } = await engines.full.compiled();
  const url = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  try {
    const worker = new Worker(trusted().createScriptURL(url));
    await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        reject(new Error('the worker did not start'));
      };
      worker.postMessage(module);
    });
    worker.onmessage = ({ data }) => hear(data.ticket, data.news);
    return { post: (question) => worker.postMessage(question), close: () => worker.terminate() };
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * @param {Listener} hear
 * @returns {Promise<Port>}
 */
async function openHere(hear) {
  return answerQuestions(/** @type {FullWasm} */ (await engines.full.instance()), hear);
}
