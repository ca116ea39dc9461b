// The <push-your-luck> element. Only JavaScript can declare one; all it does is in the wasm.

import { engines } from './engines.js';
import { explain } from './failures.js';

/** @type {Set<PushYourLuckElement>} */
const connected = new Set();

class PushYourLuckElement extends HTMLElement {
  constructor() {
    super();
    // On index.html, early-home.js may have put Home there already.
    this.root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
    if (!this.root.firstChild) this.showPlaceholder();
    /** @type {{ mount: Mount, wasm: TableWasm } | undefined} */
    this.running = undefined;
    /** Tells apart the elements of a page that have no ID. */
    this.number = -1;
    this.hadFocus = false;
    // Only the wasm knows which attributes are options.
    new MutationObserver(() => this.refresh()).observe(this, { attributes: true });
  }

  connectedCallback() {
    const taken = [...connected].map((element) => element.number);
    this.number = 0;
    while (taken.includes(this.number)) this.number++;
    connected.add(this);
    this.refreshSoon();
  }

  disconnectedCallback() {
    connected.delete(this);
    this.stop();
    this.showPlaceholder();
  }

  /** Waits for the other attributes that a script is about to set. */
  refreshSoon() {
    queueMicrotask(() => this.refresh());
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    /** @type {HTMLElement | null} */ (this.root.querySelector('.app'))?.focus(options);
  }

  /** Brings the table into line with the attributes and with the state of its wasm. */
  refresh() {
    if (!this.isConnected) return;
    const { wasm, failure } = engines.table;
    if (this.running && this.running.wasm === wasm) {
      this.running.mount.setAttributes(this.attributePairs());
      return;
    }
    this.hadFocus = this.root.activeElement !== null || (this.hadFocus && document.activeElement === document.body);
    // After a crash the old table stays in sight for the moment that a restart takes.
    this.stop();
    if (wasm) this.start(wasm);
    else if (failure) this.apologise(failure);
    else engines.table.instance().catch(() => {});
  }

  /** @returns {Attributes} */
  attributePairs() {
    return [...this.attributes].map(({ name, value }) => [name, value]);
  }

  /** @param {TableWasm} wasm */
  start(wasm) {
    // Adopted, since a strict policy blocks a <style>.
    this.root.adoptedStyleSheets = engines.table.sheets;
    this.running = { wasm, mount: wasm.mount(this.root, this.guest(), this.attributePairs()) };
    if (this.hadFocus) this.focus({ preventScroll: true });
    this.hadFocus = false;
  }

  /** @returns {Guest} */
  guest() {
    const previewOf = this.dataset.preview;
    return {
      place: `${location.pathname}#${this.id || this.number}`,
      ownsPage: this.hasAttribute('data-owns-page'),
      isFirst: this.number === 0,
      settings: this.dataset.settings,
      previewOf,
      crashes: engines.table.recentCrashes(),
      openClassroom() {
        engines.table = engines.classroom;
        refreshAll();
      },
      // Later, so that the page's listener can do anything, even remove the element.
      emit: (name, detail) =>
        queueMicrotask(() => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: !previewOf }))),
    };
  }

  stop() {
    try {
      this.running?.mount.free();
    } catch {
      // Only a table that crashed refuses, and it answers nothing any more.
    }
    this.running = undefined;
  }

  /** Whatever the page put inside the element. */
  showPlaceholder() {
    this.show(document.createElement('slot'));
  }

  /** @param {Element} content */
  show(content) {
    // Not replaceChildren, which the browsers that most need an apology lack.
    this.root.textContent = '';
    this.root.append(content);
  }

  /** @param {string[]} failure */
  apologise(failure) {
    const alert = document.createElement('p');
    alert.setAttribute('role', 'alert');
    alert.textContent = explain(failure, this.lang || navigator.language);
    alert.style.setProperty('padding', '24px');
    this.show(alert);
  }
}

function refreshAll() {
  connected.forEach((element) => element.refreshSoon());
}

export function defineElement() {
  engines.table.onChange = refreshAll;
  engines.classroom.onChange = refreshAll;
  customElements.define('push-your-luck', PushYourLuckElement);
}
