// In the sandbox's worker: asks a student's code every question.

import { tabulateCards, tabulateGreed } from '../tabulate.js';

/** @typedef {Record<string, unknown>} Position */
/** @typedef {(kind: string, detail: string) => never} Fail */

/**
 * @param {() => unknown} program The code, as read.js made it into a function.
 * @param {Pick<SandboxJob, 'fields' | 'questions'> & { lines: number }} job
 */
export function answerAll(program, { fields, questions, lines }) {
  const lineOf = (/** @type {Error | undefined} */ error) =>
    [...`${error?.stack}`.matchAll(/:(\d+):\d+\)?$/gm)].map((match) => Number(match[1])).find((line) => line <= lines);
  /** @type {Fail} */
  const fail = (kind, detail) => {
    self.postMessage({ kind, detail, line: lineOf(new Error()) });
    throw new Error(kind);
  };
  // WebKit gives the frame the line where an error was last passed on, not where it arose.
  self.addEventListener('error', ({ error }) => {
    if (lineOf(error)) self.postMessage({ kind: 'thrown', detail: `${error}`, line: lineOf(error) });
  });
  // Hundreds of thousands of lines would bring the browser's console to a halt.
  for (const name of Object.keys(console)) Reflect.set(console, name, () => {});

  const choose = strategyOf(program, fields, fail);
  const guarded = copierOnto(guardAgainstMisuse(fail), fields);
  const ask = (/** @type {Position} */ position) => {
    const answer = choose(guarded(position));
    if (typeof answer === 'boolean') return answer;
    const given = typeof answer === 'string' ? JSON.stringify(answer.slice(0, 40)) : String(answer).slice(0, 40);
    return fail('answer', `${JSON.stringify(position)} \u2192 ${given}`);
  };
  const steps = Array.isArray(questions) ? tabulateCards(questions, ask) : tabulateGreed(questions, ask);
  let step = steps.next();
  while (!step.done) step = steps.next();
  self.postMessage(step.value);
}

/**
 * `s` and the fields become global names, which always stand for the position that is being asked.
 * @param {() => unknown} program
 * @param {string[]} fields
 * @param {Fail} fail
 */
function strategyOf(program, fields, fail) {
  /** @type {{ s: Position }} */
  const current = { s: {} };
  let hasUsedPosition = false;
  /** @type {(name: string, holder: () => Position) => void} */
  const share = (name, holder) => {
    const use = () => {
      hasUsedPosition = true;
      return holder();
    };
    Object.defineProperty(self, name, {
      get: () => use()[name],
      set(value) {
        use()[name] = value;
      },
    });
  };
  share('s', () => current);
  for (const name of fields) share(name, () => current.s);

  /** @type {Function | undefined} */
  let lasting;
  return (/** @type {Position} */ position) => {
    current.s = position;
    if (lasting) return lasting(position);
    hasUsedPosition = false;
    const result = program();
    if (typeof result !== 'function') return result;
    if (result.length > 1) fail('arguments', '');
    // A top level that ignores the position need not run again, and may have built a large table.
    if (!hasUsedPosition) lasting = result;
    return result(position);
  };
}

/**
 * Copying a position is quicker than changing its prototype.
 * @param {object} prototype
 * @param {string[]} fields
 * @returns {(position: Position) => Position}
 */
function copierOnto(prototype, fields) {
  const [first, second, third] = fields;
  class Copy {
    /** @param {Position} position */
    constructor(position) {
      const own = /** @type {Position} */ (/** @type {unknown} */ (this));
      own[first] = position[first];
      own[second] = position[second];
      own[third] = position[third];
    }
  }
  // Otherwise each assignment would go through the proxy.
  for (const name of fields) Object.defineProperty(Copy.prototype, name, { writable: true });
  Object.setPrototypeOf(Copy.prototype, prototype);
  return (position) => /** @type {Position} */ (/** @type {unknown} */ (new Copy(position)));
}

/**
 * A prototype for positions. Without it a mistyped name would read as undefined, and compare as false.
 * @param {Fail} fail
 */
function guardAgainstMisuse(fail) {
  /** @type {ProxyHandler<object>} */
  const handler = {
    get(plain, name, position) {
      if (name === Symbol.toPrimitive) fail('arguments', '');
      const isKnown = name in plain || typeof name === 'symbol' || name === 'toJSON';
      return isKnown ? Reflect.get(plain, name, position) : fail('field', name);
    },
  };
  return new Proxy({}, handler);
}
