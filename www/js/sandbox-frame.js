// The sandboxed frame's script. It only ever parses the code: it could navigate itself, which a
// worker cannot.

import { entryBody } from './student-code.js';

const startWorker = (/** @type {string} */ source) =>
  new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));

/** Tried before the code is involved, so that no entry can pass for a strict host. */
const isAllowed = () =>
  new Promise((resolve) => {
    new Function('');
    Object.assign(startWorker('postMessage(0)'), { onmessage: () => resolve(true), onerror: () => resolve(false) });
  }).catch(() => false);

/** Firefox says nothing of a worker that does not parse, but alone gives the line here. */
const syntaxError = (/** @type {string} */ body) => {
  const LINES_BEFORE_BODY = 2;
  try {
    new Function(body);
    return { message: '', lineno: 0 };
  } catch (error) {
    const { message, lineNumber } = /** @type {Error & { lineNumber: number }} */ (error);
    return { message, lineno: lineNumber - LINES_BEFORE_BODY };
  }
};

onmessage = async ({ source, data: { job, harness }, ports: [port] }) => {
  if (source !== parent) return;
  if (!(await isAllowed())) return port.postMessage({ kind: 'blocked' });
  port.postMessage('started');
  const lines = job.code.trimEnd().split('\n').length;
  const { body, form } = entryBody(job.code, job.fields);
  // The code starts on the first line, so the browser's line numbers are the student's.
  const worker = startWorker(
    form === 'broken'
      ? `(function () { ${body}\n})`
      : `const $entry = function (s) { var { ${job.fields} } = s; { ${body}\n} };
         onmessage = ({ data }) => { ${harness}.answerAll($entry, ${form === 'declared'}, ${lines}, data); };`,
  );
  const report = (/** @type {string} */ kind, /** @type {unknown} */ detail, /** @type {number} */ line) => {
    const isInCode = Number.isInteger(line) && line > 0 && line <= lines;
    port.postMessage({ kind, detail: `${detail}`.slice(0, 200), line: isInCode ? line : undefined });
  };
  // Whatever the worker says may come from the code, and is read as a claim about that code only.
  worker.onmessage = ({ data }) => {
    worker.terminate();
    if (data instanceof Uint8Array && data.length === job.bytes) return port.postMessage(data.slice());
    const isFault = ['thrown', 'answer', 'field', 'arguments', 'functions'].includes(data?.kind) && typeof data.detail === 'string';
    report(isFault ? data.kind : 'tampered', isFault ? data.detail : '', data?.line);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    const { message, lineno } = event.message === undefined ? syntaxError(body) : event;
    const detail = `${message}`.replace(/^Uncaught /i, '');
    if (form === 'broken') report(lineno > lines ? 'unclosed' : 'syntax', detail, Math.min(lineno, lines));
    else report('thrown', detail, lineno);
  };
  worker.postMessage(job.questions);
};
