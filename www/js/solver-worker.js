// The solver's worker. Its first message is the compiled wasm, and the rest are questions.
// Whatever goes wrong is thrown, since that is what reaches the page.

import { answerQuestions } from './solver-jobs.js';

/** @type {Listener} */
function tell(ticket, news) {
  self.postMessage({ ticket, news }, { transfer: news instanceof Float32Array ? [news.buffer] : [] });
}

function fail() {
  throw new Error('the solver failed');
}

self.onmessageerror = fail;
self.onunhandledrejection = fail;
self.onmessage = async ({ data: module }) => {
  const post = await answerQuestions(module, tell, fail);
  self.onmessage = ({ data }) => post(data);
  self.postMessage('ready');
};
