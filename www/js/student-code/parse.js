// Parses code as students hand it in. No edit here moves anything to another line.
/*! acorn: (c) its contributors, MIT licence. */

import { Parser } from 'acorn';

/** @import { AnyNode, Program } from 'acorn' */

/** Takes what the code exports. */
export const EXPORTED = '$exported';

const PYTHON = /^\s*(?:def|elif|from)\s|^\s*#|\b(?:and|or|not|lambda|None|True|False)\b|:\s*(?:$|return\b)|\w\s+if\s.*\selse\s/;
const TYPED_START = /^\s*(?:#\s*(?:include|define|pragma)|using\s|package\s|import\s+java|public\s|private\s)/;
const TYPED = /\b(?:int|long|bool|boolean|double|float|auto|void)(?:\[\])?\s+\w|[\w)]\s*:\s*(?:number|boolean|any|[A-Z]\w+\s*[,)])/;

/** What is wrong with the code, found without running it. */
export class Mistake extends Error {
  /**
   * @param {string} kind A `FaultKind` of www/solver, in lower case.
   * @param {number} [line]
   */
  constructor(kind, line, detail = '') {
    super(kind);
    /** @type {SandboxFault} */
    this.fault = { kind, line, detail: detail.slice(0, 200) };
  }
}

/**
 * Gives the code as a function's body, and its tree.
 * @param {string} written
 * @throws {Mistake}
 */
export function parse(written) {
  const withoutFences = written.replace(/^[ \t]*```.*/gm, '');
  const { code, tree } = parseNamingFunction(withoutFences);
  const plain = tree.body.reduceRight(withoutExport, code);
  return plain === code ? { code, tree } : parseNamingFunction(plain);
}

/** @param {AnyNode} node */
export const lineOf = (node) => node.loc?.start.line;

/**
 * A lone `function (s) {}` is no statement until it has a name.
 * @param {string} code
 * @returns {{ code: string, tree: Program }}
 */
function parseNamingFunction(code, mayName = true) {
  try {
    const tree = Parser.parse(code, {
      ecmaVersion: 'latest',
      allowReturnOutsideFunction: true,
      allowImportExportEverywhere: true,
      allowHashBang: false,
      locations: true,
      ranges: true,
    });
    return { code, tree };
  } catch (error) {
    const { pos, message } = /** @type {SyntaxError & { pos?: number }} */ (error);
    const [before, after] = [code.slice(0, pos), code.slice(pos)];
    const lacksName = before.trimEnd().endsWith('function') && after.startsWith('(');
    if (lacksName && mayName) return parseNamingFunction(`${before} play${after}`, false);
    throw explain(before, after, message.replace(/ \(\d+:\d+\)$/, ''));
  }
}

/**
 * Code that does not parse has no tree, so the cause is guessed from the line where the parser stopped.
 * @param {string} before
 * @param {string} after
 * @param {string} message The parser's.
 */
function explain(before, after, message) {
  const lines = (after.trim() ? before : before.trimEnd()).split('\n');
  const line = lines.length;
  const [statement] = (lines[line - 1] + after.split('\n')[0]).split('//');
  if (TYPED_START.test(statement) || TYPED.test(statement)) return new Mistake('typed', line);
  if (PYTHON.test(statement)) return new Mistake('python', line);
  if (!after.trim()) return new Mistake('unclosed', line);
  const around = lines[line - 1].slice(-12) + after.slice(0, 5);
  const [number] = /^,?\d/.test(after) ? (around.match(/\d+,\d+/) ?? []) : [];
  if (number) return new Mistake('number', line, number);
  if (before.endsWith('=') && after.startsWith('<')) return new Mistake('operator', line, '=<');
  return new Mistake('syntax', line, message);
}

/**
 * @param {string} code
 * @param {AnyNode} statement One of its statements.
 */
function withoutExport(code, statement) {
  const replaceUpTo = (/** @type {number} */ end, text = '') => {
    const lineBreaks = code.slice(statement.start, end).replace(/[^\n]/g, '');
    return code.slice(0, statement.start) + text + lineBreaks + code.slice(end);
  };
  /** @param {AnyNode} value */
  const keep = (value) => {
    // Such as `{ play, limit }`, whose functions are found by their names.
    if (value.type === 'ObjectExpression') return replaceUpTo(statement.end);
    if (value.type === 'FunctionDeclaration' && value.id) return replaceUpTo(value.start);
    // The value may stand in brackets, which are not part of its node.
    const brackets = code.slice(statement.start, value.start).replace(/[^(]/g, '');
    return replaceUpTo(value.start, `const ${EXPORTED} = ${brackets}`);
  };
  switch (statement.type) {
    case 'ImportDeclaration':
    case 'ExportAllDeclaration':
      throw new Mistake('syntax', lineOf(statement), 'Nothing can be imported');
    case 'ExportNamedDeclaration':
      return replaceUpTo(statement.declaration?.start ?? statement.end);
    case 'ExportDefaultDeclaration':
      return keep(statement.declaration);
    case 'ExpressionStatement': {
      const { expression } = statement;
      if (expression.type !== 'AssignmentExpression') return code;
      const target = code.slice(expression.left.start, expression.left.end);
      return ['module.exports', 'module.exports.play', 'exports.play'].includes(target) ? keep(expression.right) : code;
    }
    default:
      return code;
  }
}
