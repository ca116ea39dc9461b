// Runs a student's code where it can reach nothing, and brings back only its table of choices.
// docs/lab.md describes the walls. Only push-your-luck.js carries this file.

import frameSource from 'text:./sandbox-frame.js';
import harness from 'text:./student-code/answer.js';
import { readCode } from './student-code/read.js';

const SANDBOX_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
/** A frame that has loaded and stays silent this long was not allowed to run. */
const SILENCE_MS = 4000;
const STEP_MS = 500;
/** A frame whose code has ended stays this long, so that the browser keeps its process for the next. */
const LINGER_MS = 300;

/** Once a sandbox has started, the page is known to allow them. */
let hasWorked = false;

/**
 * @param {SandboxJob} job
 * @param {(outcome: Uint8Array | SandboxFault) => void} listener Called once, and never at once.
 * @returns {() => void} Stops it.
 */
export function runUntrusted(job, listener) {
  const body = readCode(job.code, job.fields);
  if (typeof body !== 'string') {
    const timer = setTimeout(listener, 0, body);
    return () => clearTimeout(timer);
  }
  const frame = document.createElement('iframe');
  const { port1, port2 } = new MessageChannel();
  let timer = 0;
  let hasEnded = false;
  // Removing the frame ends its workers, however busy they are.
  const stop = () => {
    clearTimeout(timer);
    frame.onload = port1.onmessage = null;
    port1.close();
    if (hasEnded) setTimeout(() => frame.remove(), LINGER_MS);
    else frame.remove();
  };
  const finish = (/** @type {Uint8Array | SandboxFault} */ outcome) => {
    stop();
    listener(outcome);
  };
  const failAfter = (/** @type {number} */ ms, /** @type {SandboxFault} */ fault) => {
    clearTimeout(timer);
    // Counted in short steps, so that the time for which a device sleeps is one step at most.
    const step = Math.min(ms, STEP_MS);
    timer = setTimeout(() => (ms > step ? failAfter(ms - step, fault) : finish(fault)), step);
  };
  port1.onmessage = ({ data }) => {
    hasWorked ||= data === 'started';
    hasEnded = data instanceof Uint8Array;
    if (data === 'started') failAfter(1000 * job.seconds, { kind: 'slow', detail: `${job.seconds}` });
    else finish(data);
  };
  frame.onload = () => {
    frame.contentWindow?.postMessage({ job, body, harness, hasWorked }, '*', [port2]);
    failAfter(SILENCE_MS, { kind: 'blocked' });
  };
  failAfter(3 * SILENCE_MS, { kind: 'blocked' });
  try {
    const policy = `<meta http-equiv="Content-Security-Policy" content="${SANDBOX_POLICY}">`;
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.style.setProperty('display', 'none', 'important');
    frame.srcdoc = `${policy}<script>${frameSource}</script>`;
    document.documentElement.append(frame);
  } catch {
    failAfter(0, { kind: 'blocked' });
  }
  return stop;
}
