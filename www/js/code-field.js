// The field for a student's code. To the wasm it is like a textarea: it has a `value`, and fires
// `input`. It is a plain textarea until CodeMirror has loaded, and stays one if that fails.

const TAG = 'push-your-luck-code';

/**
 * @typedef {object} Editor
 * @property {(text: string) => void} setText
 * @property {(attributes: Record<string, string>) => void} setAttributes
 * @property {() => void} remove
 */

export function defineCodeField() {
  if (!customElements.get(TAG)) customElements.define(TAG, CodeField);
}

class CodeField extends HTMLElement {
  static observedAttributes = ['label', 'invalid'];
  type = 'textarea';
  text = '';
  /** @type {Editor | undefined} */
  editor;

  constructor() {
    super();
    // What is typed here is no shortcut, and the editor's own input events come before its text changes.
    this.addEventListener('keydown', (event) => event.stopPropagation());
    this.addEventListener('input', (event) => event.target !== this && event.stopPropagation());
  }

  get value() {
    return this.text;
  }

  set value(text) {
    this.text = text;
    this.editor?.setText(text);
  }

  async connectedCallback() {
    const textarea = Object.assign(document.createElement('textarea'), { rows: 7, spellcheck: false, autocapitalize: 'off' });
    textarea.oninput = () => this.edited(textarea.value);
    this.append(textarea);
    this.use({
      setText: (text) => (textarea.value = text),
      setAttributes: (attributes) => Object.entries(attributes).forEach(([name, value]) => textarea.setAttribute(name, value)),
      remove: () => textarea.remove(),
    });

    const library = await import('./codemirror.js').catch(() => undefined);
    if (!library || !textarea.isConnected) return;
    const editor = library.createEditor(this, this.text, (text) => this.edited(text));
    if (textarea.matches(':focus')) editor.focus(textarea.selectionStart, textarea.selectionEnd);
    this.use(editor);
  }

  disconnectedCallback() {
    this.use(undefined);
  }

  attributeChangedCallback() {
    this.editor?.setAttributes({
      'aria-label': this.getAttribute('label') ?? '',
      'aria-invalid': this.getAttribute('invalid') ?? 'false',
    });
  }

  /** @param {Editor | undefined} editor */
  use(editor) {
    this.editor?.remove();
    this.editor = editor;
    editor?.setText(this.text);
    this.attributeChangedCallback();
  }

  /** @param {string} text */
  edited(text) {
    this.text = text;
    this.dispatchEvent(new Event('input', { bubbles: true }));
  }
}
