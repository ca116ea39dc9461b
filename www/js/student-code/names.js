// What the names in a student's code refer to.
/*! eslint-scope, estraverse: (c) JS Foundation, Yusuke Suzuki and others, BSD 2-Clause licence. */

import { analyze } from 'eslint-scope';

/** @import { AnyNode, Node, Program } from 'acorn' */

export class Names {
  /**
   * @param {Program} tree
   * @param {string[]} fields The names in a position.
   */
  constructor(tree, fields) {
    // As in Node.js, the code's top level is the inside of a function.
    const scopes = analyze(/** @type {any} */ (tree), { ecmaVersion: 2022, sourceType: 'commonjs', optimistic: true });
    this.fields = fields;
    this.variables = scopes.scopes.flatMap((scope) => scope.variables);
    this.references = scopes.scopes.flatMap((scope) => scope.references);
    /** The value of each name that is given one at the top level. */
    this.values = new Map(tree.body.flatMap(definitions));
  }

  /** The names of the top level's functions. */
  functions() {
    return [...this.values].filter(([, value]) => isFunction(value)).map(([name]) => name);
  }

  /**
   * The names that `node` takes from the top level or from the game.
   * @param {Node} node
   */
  usedIn(node) {
    const isInside = (/** @type {any} */ { start }) => node.start <= start && start < node.end;
    const used = this.references.filter(({ identifier }) => isInside(identifier));
    return used.filter(({ resolved }) => !resolved || resolved.scope.block.type === 'Program').map((it) => it.identifier.name);
  }

  /**
   * If `node` is a name from the top level or from the game, that name.
   * @param {AnyNode} node
   */
  outerName(node) {
    return node.type === 'Identifier' ? this.usedIn(node)[0] : undefined;
  }

  /**
   * The field of the position that `node` is, as in `dice` or `s.dice`.
   * @param {AnyNode} node
   */
  fieldOf(node) {
    const isOfPosition = node.type === 'MemberExpression' && !node.computed && node.object.type === 'Identifier' && node.object.name === 's';
    const name = isOfPosition && node.property.type === 'Identifier' ? node.property.name : this.outerName(node);
    return this.fields.find((field) => field === name && (isOfPosition || !this.values.has(name)));
  }

  /**
   * Whether `node` reads the position, itself or through the top level's names.
   * @param {Node} node
   */
  readsPosition(node) {
    const reached = new Set(this.usedIn(node));
    for (const name of reached) {
      const value = this.values.get(name);
      if (value) this.usedIn(value).forEach((used) => reached.add(used));
      else if (name === 's' || this.fields.includes(name)) return true;
    }
    return false;
  }
}

/** @param {AnyNode} node */
export const isFunction = (node) =>
  node.type === 'FunctionDeclaration' || node.type === 'FunctionExpression' || node.type === 'ArrowFunctionExpression';

/**
 * @param {AnyNode} statement
 * @returns {[string, AnyNode][]}
 */
function definitions(statement) {
  if (statement.type === 'FunctionDeclaration' && statement.id) return [[statement.id.name, statement]];
  if (statement.type === 'VariableDeclaration') {
    return statement.declarations.flatMap(({ id, init }) => (id.type === 'Identifier' && init ? [[id.name, init]] : []));
  }
  if (statement.type === 'ExpressionStatement' && statement.expression.type === 'AssignmentExpression') {
    const { left, right } = statement.expression;
    if (left.type === 'Identifier') return [[left.name, right]];
  }
  return [];
}
