// CodeMirror, set up for code-field.js. The site loads this module only when the field is shown.
/*! CodeMirror and Lezer: (c) Marijn Haverbeke and others, MIT licence. */

import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { HighlightStyle, bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { Compartment, Transaction } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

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

/**
 * @param {HTMLElement} parent
 * @param {string} doc
 * @param {(text: string) => void} edited Hears of the student's changes, and not of `setText`.
 * @returns {import('./code-field.js').Editor & { focus(anchor: number, head: number): void }}
 */
export function createEditor(parent, doc, edited) {
  const attributes = new Compartment();
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      attributes.of([]),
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
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((it) => it.docChanged && !it.annotation(Transaction.remote))) edited(state.doc.toString());
      }),
    ],
  });
  return {
    setText(insert) {
      if (insert === view.state.doc.toString()) return;
      const annotations = [Transaction.remote.of(true), isolateHistory.of('full')];
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations });
    },
    setAttributes: (values) => view.dispatch({ effects: attributes.reconfigure(EditorView.contentAttributes.of(values)) }),
    focus(anchor, head) {
      view.dispatch({ selection: { anchor, head } });
      view.focus();
    },
    remove: () => view.destroy(),
  };
}
