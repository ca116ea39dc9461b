// The field for a student's code. To the wasm it is like a textarea: it has a `value`, and fires `input`.
/*! CodeMirror and Lezer: (c) Marijn Haverbeke and others, MIT licence. */

import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Compartment, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const TAG = 'push-your-luck-code';
/** On a phone the player's result lies over the foot of the window. */
const ROOM_BELOW_CARET_PX = 90;

// The custom properties come from the game's styles, so both of its themes apply.
const theme = EditorView.theme({
  '&.cm-focused, &.cm-focused .cm-content': { outline: 'none' },
  '.cm-scroller': { font: 'inherit' },
  '.cm-scroller .cm-content, .cm-scroller .cm-gutter': { minHeight: '10.5em' },
  '.cm-scroller .cm-content': { border: 0, caretColor: 'currentColor' },
  '.cm-scroller .cm-gutters': { border: 0, background: 'var(--tint)', color: 'var(--soft)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--tint)', outline: '1px solid var(--line)' },
});
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--code-keyword)' },
  { tag: tags.literal, color: 'var(--code-literal)' },
  { tag: tags.comment, color: 'var(--soft)' },
]);

const editing = [
  javascriptLanguage,
  syntaxHighlighting(colours),
  theme,
  lineNumbers(),
  bracketMatching(),
  indentOnInput(),
  history(),
  // Tab is left alone, so that it moves on to the next control.
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.scrollMargins.of(() => ({ bottom: ROOM_BELOW_CARET_PX })),
];
const attributes = new Compartment();

export function defineCodeField() {
  if (!customElements.get(TAG)) customElements.define(TAG, CodeField);
}

class CodeField extends HTMLElement {
  static observedAttributes = ['label', 'invalid'];
  type = 'textarea';
  text = '';
  /** @type {EditorView | undefined} */
  view;

  constructor() {
    super();
    // What is typed here is no shortcut, and the browser's own input events come before the text changes.
    this.addEventListener('keydown', (event) => event.stopPropagation());
    this.addEventListener('input', (event) => event.target !== this && event.stopPropagation());
  }

  get value() {
    return this.text;
  }

  set value(text) {
    this.text = text;
    const annotations = [Transaction.remote.of(true), isolateHistory.of('full')];
    this.view?.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text }, annotations });
  }

  connectedCallback() {
    const listener = EditorView.updateListener.of(({ transactions, state }) => {
      const wasTyped = transactions.some((it) => it.docChanged && !it.annotation(Transaction.remote));
      if (!wasTyped) return;
      this.text = state.doc.toString();
      this.dispatchEvent(new Event('input', { bubbles: true }));
    });
    this.view = new EditorView({ parent: this, doc: this.text, extensions: [editing, attributes.of([]), listener] });
    this.attributeChangedCallback();
  }

  disconnectedCallback() {
    this.view?.destroy();
    this.view = undefined;
  }

  attributeChangedCallback() {
    const aria = { 'aria-label': this.getAttribute('label') ?? '', 'aria-invalid': this.getAttribute('invalid') ?? 'false' };
    this.view?.dispatch({ effects: attributes.reconfigure(EditorView.contentAttributes.of(aria)) });
  }
}
