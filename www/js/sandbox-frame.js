// The sandboxed frame's script. It never runs the code: a frame could navigate itself, which a worker
// cannot.

const startWorker = (/** @type {string} */ source) =>
  new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));

/** Tried before the code is involved, so that no entry can pass for a strict host. */
const isAllowed = () =>
  new Promise((resolve) => {
    new Function('');
    Object.assign(startWorker('postMessage(0)'), { onmessage: () => resolve(true), onerror: () => resolve(false) });
  }).catch(() => false);

onmessage = async ({ source, data: { job, body, harness, hasWorked }, ports: [port] }) => {
  if (source !== parent) return;
  if (!hasWorked && !(await isAllowed())) return port.postMessage({ kind: 'blocked' });
  port.postMessage('started');
  const lines = job.code.trimEnd().split('\n').length;
  // The code starts on the first line, so the browser's line numbers are the student's.
  // The semicolon keeps a 'use strict' from refusing what the parser has accepted.
  const worker = startWorker(`const $program = function () { ; ${body}\n};
    onmessage = ({ data }) => ${harness}.answerAll($program, data);`);
  const report = (/** @type {string} */ kind, /** @type {unknown} */ detail, /** @type {number} */ line) => {
    const isInCode = Number.isInteger(line) && line > 0 && line <= lines;
    port.postMessage({ kind, detail: `${detail}`.slice(0, 200), line: isInCode ? line : undefined });
  };
  // Whatever the worker says may come from the code, and is read as a claim about that code only.
  worker.onmessage = ({ data }) => {
    worker.terminate();
    if (data instanceof Uint8Array && data.length === job.bytes) return port.postMessage(data.slice());
    const isFault = ['thrown', 'answer', 'field', 'arguments'].includes(data?.kind) && typeof data.detail === 'string';
    report(isFault ? data.kind : 'tampered', isFault ? data.detail : '', data?.line);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    // Firefox gives no message for syntax that is newer than it is.
    if (event.message === undefined) report('syntax', 'This browser cannot read it', 0);
    else report('thrown', event.message.replace(/^Uncaught /i, ''), event.lineno);
  };
  worker.postMessage({ fields: job.fields, questions: job.questions, lines });
};
