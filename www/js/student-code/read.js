// Finds where a student's code gives its answer. Nothing here runs the code.

import { recursive } from 'acorn-walk';
import { Names, isFunction } from './names.js';
import { EXPORTED, Mistake, parse } from './parse.js';
import { checkForSlips, checkParameter } from './slips.js';

/** @import { AnyNode, Expression, ExpressionStatement, Program } from 'acorn' */

/**
 * Gives a function's body, which returns either the choice or a function that makes it. Every line
 * stays in its place.
 * @param {string} written
 * @param {string[]} fields The names in a position.
 * @returns {string | SandboxFault}
 */
export function readCode(written, fields) {
  try {
    return functionBody(written, fields);
  } catch (error) {
    // Anything else is code that is nested too deeply to walk.
    return error instanceof Mistake ? error.fault : { kind: 'syntax', detail: `${error}` };
  }
}

/**
 * @param {string} written
 * @param {string[]} fields
 */
function functionBody(written, fields) {
  const { code, tree } = parse(written);
  const names = new Names(tree, fields);
  const answer = finalAnswer(tree, names);
  checkForSlips(code, tree, names, answer);
  if (answer) {
    checkParameter(answer.expression, fields);
    const expression = code.slice(answer.start, answer.end).replace(/;$/, '');
    return `${code.slice(0, answer.start)};return (${expression});${code.slice(answer.end)}`;
  }
  const named = [EXPORTED, 'play'].find((name) => names.values.has(name));
  if (!named && hasOwnReturn(tree)) return code;
  const main = named ?? onlyUnusedFunction(names);
  checkParameter(names.values.get(main), fields);
  return `${code}\n;return ${main};`;
}

/**
 * The expression that the code ends with, if that is its answer.
 * @param {Program} tree
 * @param {Names} names
 * @returns {ExpressionStatement | undefined}
 */
function finalAnswer(tree, names) {
  const isAside = (/** @type {AnyNode} */ statement) =>
    statement.type === 'FunctionDeclaration' ||
    statement.type === 'EmptyStatement' ||
    (statement.type === 'ExpressionStatement' && isTrial(statement.expression, names));
  const last = tree.body.filter((statement) => !isAside(statement)).at(-1);
  return last?.type === 'ExpressionStatement' && last.expression.type !== 'AssignmentExpression' ? last : undefined;
}

/**
 * Whether it only prints, or tries a function out, as `play({ dice: 1 })` does.
 * @param {Expression} expression
 * @param {Names} names
 */
function isTrial(expression, names) {
  if (expression.type !== 'CallExpression') return false;
  const { callee } = expression;
  if (callee.type === 'MemberExpression' && callee.object.type === 'Identifier' && callee.object.name === 'console') return true;
  if (callee.type !== 'Identifier' || !names.functions().includes(callee.name)) return false;
  const [first] = expression.arguments;
  const given = first?.type === 'Identifier' ? names.values.get(first.name) : first;
  if (given?.type === 'ObjectExpression') return !names.readsPosition(given);
  // Beside `play`, a call such as `prepare()` is a step on the way.
  const isStep = callee.name !== 'play' && names.values.has('play') && !names.usedIn(expression).includes('play');
  return isStep || !names.readsPosition(expression);
}

/** @param {Program} tree */
function hasOwnReturn(tree) {
  let found = false;
  recursive(tree, null, { Function() {}, ReturnStatement: () => void (found = true) });
  return found;
}

/** @param {Names} names */
function onlyUnusedFunction(names) {
  const usedByOthers = [...names.values]
    .filter(([, value]) => isFunction(value))
    .flatMap(([user, value]) => names.usedIn(value).filter((name) => name !== user));
  const unused = names.functions().filter((name) => !usedByOthers.includes(name));
  if (unused.length !== 1) throw new Mistake('functions', undefined, names.functions().join(', '));
  return unused[0];
}
