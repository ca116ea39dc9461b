// The solver's worker. Its first message is the compiled wasm, and the rest are questions.

import makeBindings from 'bindings:full';
import { instantiate } from './instance.js';
import { answerQuestions } from './solver-jobs.js';

self.onmessageerror = () => {
  throw new Error('the module did not arrive');
};
self.onunhandledrejection = ({ reason }) => {
  throw reason;
};
self.onmessage = async ({ data: module }) => {
  const wasm = await instantiate((glue) => makeBindings({ glue }), module, console.error);
  const port = answerQuestions(/** @type {FullWasm} */ (wasm), (ticket, news) => {
    self.postMessage({ ticket, news }, { transfer: news instanceof Float32Array ? [news.buffer] : [] });
  });
  self.onmessage = ({ data }) => port.post(data);
  self.postMessage('ready');
};
