// Reads code as students write it, and asks it every question.

import { tabulateCards, tabulateGreed } from './tabulate.js';

/**
 * Makes a function body of code as students write it, keeping every line in its place.
 * @param {string} written
 * @param {string[]} fields
 * @returns {{ body: string, form: 'answers' | 'declared' | 'broken' }} A body that `answers`
 *   returns the choice or a function that does; a `declared` one returns its functions by name.
 */
export function entryBody(written, fields) {
  const parses = (/** @type {string} */ body) => {
    try {
      return Boolean(new Function(body));
    } catch {
      return false;
    }
  };
  const code = written
    .replace(/^[ \t]*(?:export[ \t]+default\b|export\b|module\.exports[ \t]*=|```.*)[ \t]*/gm, '')
    .replace(/^function[ \t]*\(/gm, 'function play(');
  if (!parses(`{${code}\n}`) || !parses(code)) return { body: code, form: 'broken' };
  // A static block is the one place that refuses `return` and runs nothing when parsed.
  if (!parses(`(class { static {${code}\n} })`)) return { body: code, form: 'answers' };

  const declarations = /\bfunction\s+([\p{L}\d_$]+)|([\p{L}\d_$]{1,99})\s*=\s*(?:function\b|(?:\([^()]*\)|[\p{L}\d_$]+)\s*=>)/gu;
  const names = [...code.matchAll(declarations)].map((match) => match[1] ?? match[2]).filter((name) => parses(`var ${name}`));
  const readsPosition = new RegExp(`=>|\\b(?:s|${fields.join('|')})\\b(?!\\s*:)`);
  const cuts = [0, ...[...code.matchAll(/[\n;]/g)].map((match) => Number(match.index) + 1).slice(-200)];
  const bare = (/** @type {string} */ text) => text.replace(/\/\/.*|\/\*[^]*?(?:\*\/|$)/g, '').trim();
  // A stray bracket parses only inside a comment.
  const isBetweenStatements = (/** @type {number} */ cut) => parses(code.slice(0, cut)) && !parses(`${code.slice(0, cut)})`);
  const end = cuts.find((cut) => code[cut - 1] === ';' && /^[\s;]*$/.test(bare(code.slice(cut))) && isBetweenStatements(cut));
  for (const cut of cuts) {
    const [before, last] = [code.slice(0, cut), code.slice(cut, end && end - 1)];
    if (!parses(`return (${last}\n)`) || !isBetweenStatements(cut)) continue;
    const isDeclaration = /^(?:async\s+)?function\s+[^\s(]|^[^\s=<>!]+\s*=[^=>]/.test(bare(last));
    if (isDeclaration || (names.length > 0 && !readsPosition.test(bare(last)))) break;
    // Browsers blame an error in the first term on the line of the `return`.
    const returned = last.replace(/^(?:\s|\/\/.*|\/\*[^]*?\*\/)*/, '$&;return (');
    return { body: `${before}${returned}\n)`, form: 'answers' };
  }
  const found = names.map((name) => `${name}: typeof ${name} === 'function' && ${name}`);
  return { body: `${code}\n;return { ${found} }`, form: 'declared' };
}

/**
 * In the worker: finds the strategy, and asks it every question.
 * @param {Function} entry
 * @param {boolean} isDeclared
 * @param {number} lines
 * @param {Questions | PushYourLuck.HandState[]} questions
 */
export function answerAll(entry, isDeclared, lines, questions) {
  /** Enough to meet most mistyped names, and few enough not to slow the rest. */
  const GUARDED_CALLS = 20000;
  const lineOf = (/** @type {Error | undefined} */ error) =>
    [...`${error?.stack}`.matchAll(/:(\d+):\d+\)?$/gm)].map((match) => Number(match[1])).find((line) => line <= lines);
  /** @type {(kind: string, detail: string) => never} */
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

  /** The function that none of the others uses, or else the one called `play`. */
  const main = (/** @type {Record<string, Function | false>} */ declared) => {
    const names = Object.keys(declared).filter((name) => declared[name] && !`${declared[name]}`.includes('[native code]'));
    const uses = (/** @type {string} */ user, /** @type {string} */ name) =>
      user !== name && `${declared[user]}`.split(/[^\p{L}\d_$]+/u).includes(name);
    const unused = names.includes('play') ? ['play'] : names.filter((name) => !names.some((user) => uses(user, name)));
    return unused.length === 1 ? declared[unused[0]] : fail('functions', names.join(', '));
  };
  // A mistyped name would read as undefined, and compare as false without a word.
  /** @type {ProxyHandler<object>} */
  const guard = {
    get(position, name) {
      if (name === Symbol.toPrimitive) fail('arguments', '');
      const isKnown = name in position || typeof name === 'symbol' || name === 'toJSON';
      return isKnown ? Reflect.get(position, name) : fail('field', `${name}`);
    },
  };

  /** @type {Function | undefined} */
  let strategy;
  let calls = 0;
  const ask = (/** @type {object} */ position) => {
    if (!strategy) {
      const first = entry(structuredClone(position));
      strategy = /** @type {Function} */ (isDeclared ? main(first) : typeof first === 'function' ? first : entry);
      if (strategy.length > 1) fail('arguments', '');
    }
    const answer = strategy(calls++ < GUARDED_CALLS ? new Proxy(position, guard) : position);
    if (typeof answer === 'boolean') return answer;
    const given = typeof answer === 'string' ? JSON.stringify(answer.slice(0, 40)) : String(answer).slice(0, 40);
    return fail('answer', `${JSON.stringify(position)} → ${given}`);
  };
  const steps = Array.isArray(questions) ? tabulateCards(questions, ask) : tabulateGreed(questions, ask);
  let step = steps.next();
  while (!step.done) step = steps.next();
  self.postMessage(step.value);
}
