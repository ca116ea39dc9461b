// Refuses code that JavaScript accepts, but would read otherwise than the student meant.

import { full } from 'acorn-walk';
import { isFunction } from './names.js';
import { Mistake, lineOf } from './parse.js';

/** @import { AnyNode, Program } from 'acorn' */
/** @import { Names } from './names.js' */

const ORDERINGS = ['<', '<=', '>', '>='];
const COMPARISONS = [...ORDERINGS, '==', '===', '!=', '!=='];
const ON_NUMBERS = [...ORDERINGS, '-', '*', '/'];
/** Greed's fields that are plain numbers. */
const NUMBERS = ['dice', 'turnPoints'];

/**
 * @param {string} code
 * @param {Program} tree
 * @param {Names} names
 * @param {AnyNode} [answer] The statement whose value is the code's answer.
 * @throws {Mistake}
 */
export function checkForSlips(code, tree, names, answer) {
  full(tree, (node) => {
    checkNumber(node, code);
    checkShorthand(node, code);
    checkOperator(node);
    checkOperands(node, code, names);
    checkPart(node, code, names);
    if (node.type === 'IfStatement' && node.consequent.type === 'EmptyStatement' && !node.alternate) throw new Mistake('semicolon', lineOf(node));
    const unused = node === answer ? undefined : droppedValues(node).find(isCondition);
    if (unused) throw new Mistake('unused', lineOf(unused));
  });
  checkHiddenNames(names);
}

/**
 * The deciding function is given the whole position, so `(dice) => dice === 6` is always false.
 * @param {AnyNode | undefined} main
 * @param {string[]} fields
 */
export function checkParameter(main, fields) {
  const [parameter] = main && isFunction(main) ? main.params : [];
  if (!main || parameter?.type !== 'Identifier' || !fields.includes(parameter.name)) return;
  full(main, (node) => {
    const compared = node.type === 'BinaryExpression' ? [node.left, node.right] : node.type === 'SwitchStatement' ? [node.discriminant] : [];
    if (compared.some((it) => it.type === 'Identifier' && it.name === parameter.name)) throw new Mistake('arguments', lineOf(main));
  });
}

/**
 * `1,500` is two expressions, and `0350` is octal.
 * @param {AnyNode} node
 * @param {string} code
 */
function checkNumber(node, code) {
  const isOctal = node.type === 'Literal' && /^0\d/.test(node.raw ?? '');
  const suspects = node.type === 'SequenceExpression' ? node.expressions.slice(1) : isOctal ? [node] : [];
  for (const suspect of suspects) {
    const [before = ''] = code.slice(0, suspect.start).slice(-20).match(/\b\d+,$/) ?? [];
    const [digits] = code.slice(suspect.start, suspect.end).match(/^\d+/) ?? [];
    if (digits && (before || isOctal)) throw new Mistake('number', lineOf(suspect), before + digits);
  }
}

/**
 * `2 < dice < 5` and `dice === 1 || 2` always hold.
 * @param {AnyNode} node
 * @param {string} code
 */
function checkShorthand(node, code) {
  const orders = (/** @type {AnyNode} */ it) => it.type === 'BinaryExpression' && ORDERINGS.includes(it.operator);
  const isChain = node.type === 'BinaryExpression' && orders(node) && orders(node.left) && node.left.start === node.start;
  // `|| 0` is a way to turn false into a number.
  const isValue = (/** @type {AnyNode} */ it) => it.type === 'Literal' && it.value && it.value !== true;
  const isList = node.type === 'LogicalExpression' && node.operator === '||' && isCondition(node.left) && isValue(node.right);
  if (isChain || isList) throw new Mistake('shorthand', lineOf(node), code.slice(node.start, node.end));
}

/**
 * `if (dice = 3)` and `if (dice => 3)` always hold.
 * @param {AnyNode} node
 */
function checkOperator(node) {
  if (node.type !== 'IfStatement' && node.type !== 'ConditionalExpression') return;
  const tests = [node.test];
  for (const test of tests) {
    if (test.type === 'LogicalExpression') tests.push(test.left, test.right);
    if (test.type === 'ArrowFunctionExpression') throw new Mistake('operator', lineOf(test), '=>');
    if (test.type === 'AssignmentExpression' && test.operator === '=') throw new Mistake('operator', lineOf(test), '=');
  }
}

/**
 * `!a < b` compares true or false with `b`. A function or a list is never less than a number.
 * @param {AnyNode} node
 * @param {string} code
 * @param {Names} names
 */
function checkOperands(node, code, names) {
  if (node.type !== 'BinaryExpression' || !ON_NUMBERS.includes(node.operator)) return;
  const written = code.slice(node.start, node.end);
  const { left } = node;
  const isNegated = left.type === 'UnaryExpression' && left.operator === '!' && left.start === node.start;
  if (isNegated && ORDERINGS.includes(node.operator)) throw new Mistake('negation', lineOf(node), written);
  for (const operand of [left, node.right]) {
    const name = names.outerName(operand);
    if (name && names.functions().includes(name)) throw new Mistake('uncalled', lineOf(operand), name);
    if (names.fieldOf(operand) === 'scores') throw new Mistake('part', lineOf(operand), written);
  }
}

/**
 * What a number or the two scores lack reads as undefined, and then compares as false.
 * @param {AnyNode} node
 * @param {string} code
 * @param {Names} names
 */
function checkPart(node, code, names) {
  if (node.type !== 'MemberExpression') return;
  const { computed, property } = node;
  const part = !computed && property.type === 'Identifier' ? property.name : property.type === 'Literal' ? String(property.value) : undefined;
  const field = names.fieldOf(node.object);
  const isMissing = field === 'scores' ? part && !(part in [0, 0]) : field && NUMBERS.includes(field) && !(part && part in Number.prototype);
  if (isMissing) throw new Mistake('part', lineOf(node), code.slice(node.start, node.end));
}

/**
 * The parts of `node` that are worked out and then not used.
 * @param {AnyNode} node
 * @returns {AnyNode[]}
 */
function droppedValues(node) {
  if (node.type === 'ExpressionStatement') return [node.expression];
  if (node.type === 'SequenceExpression') return node.expressions.slice(0, -1);
  // Two conditions in brackets, on two lines, are read as a call.
  return node.type === 'CallExpression' ? [node.callee] : [];
}

/**
 * @param {AnyNode} node
 * @returns {boolean}
 */
function isCondition(node) {
  switch (node.type) {
    case 'BinaryExpression':
      return COMPARISONS.includes(node.operator);
    case 'UnaryExpression':
      return node.operator === '!';
    case 'LogicalExpression':
      return isCondition(node.right);
    case 'ConditionalExpression':
      return isCondition(node.consequent) && isCondition(node.alternate);
    default:
      return node.type === 'Literal' && typeof node.value === 'boolean';
  }
}

/**
 * After `let turnPoints = 0`, every position would have no points.
 * @param {Names} names
 */
function checkHiddenNames({ variables, fields }) {
  for (const { name, defs, references, scope } of variables) {
    const declaration = /** @type {AnyNode | undefined} */ (defs[0]?.node);
    if (!fields.includes(name) || scope.block.type !== 'Program' || declaration?.type !== 'VariableDeclarator') continue;
    const isConstant = references.every((it) => !it.isWrite() || (it.init && it.writeExpr?.type === 'Literal'));
    if (isConstant && references.some((it) => it.isRead())) throw new Mistake('hidden', lineOf(declaration), name);
  }
}
