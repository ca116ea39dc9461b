// The <push-your-luck> element. Only JavaScript can declare one; all it does is in the wasm.

import { engines } from './engines.js';

/** @typedef {import('./engine.js').Engine} Engine */

const OPTIONS = ['game', 'lang', 'preset', 'rules', 'opponents', 'seed', 'number', 'seat', 'replay', 'pace', 'coach', 'view', 'locked', 'graded', 'hand-in'];
/** The views that the light build leaves out. */
const FULL_VIEWS = /^\s*(lab|teach)\s*$/i;
/** The options that can change without leaving the game. */
const LIVE_OPTIONS = ['lang', 'pace', 'coach'];
/** On someone else's page, our links keep their options in the fragment, after this mark. */
const LINK_MARK = '#push-your-luck?';

/** @type {Set<PushYourLuckElement>} */
const connected = new Set();
/** @type {CSSStyleSheet | undefined} Adopted, since a strict policy blocks a <style>. */
let sheet;

export class PushYourLuckElement extends HTMLElement {
  constructor() {
    super();
    this.root = this.attachShadow({ mode: 'open' });
    /** @type {{ mount: Mount, engine: Engine, wasm: Wasm } | undefined} */
    this.running = undefined;
    /** Tells apart the elements of a page that have no ID. */
    this.number = -1;
    /** @type {URLSearchParams | undefined} Options from the address, which replace the attributes. */
    this.link = undefined;
    this.hadFocus = false;
    this.showPlaceholder();
    /** @type {{ text: string, isReady: boolean } | undefined} */
    this.handover = undefined;
    // A player who has gone elsewhere is no longer waiting for the full build.
    this.addEventListener('screen-change', () => (this.handover = undefined));
  }

  static get observedAttributes() {
    return OPTIONS;
  }

  connectedCallback() {
    const taken = [...connected].map((element) => element.number);
    for (this.number = 0; taken.includes(this.number); ) this.number++;
    connected.add(this);
    addEventListener('hashchange', this);
    this.handleEvent();
  }

  disconnectedCallback() {
    connected.delete(this);
    removeEventListener('hashchange', this);
    this.stop();
    this.showPlaceholder();
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (this.running && !LIVE_OPTIONS.includes(name)) this.link = undefined;
    else if (this.running) this.link?.set(name, this.getAttribute(name) ?? '');
    this.refreshSoon();
  }

  /** The first element follows a link of ours. The page's own fragments leave the game alone. */
  handleEvent() {
    const isForUs = location.hash.startsWith(LINK_MARK) && this.number === 0;
    if (isForUs) this.link = new URLSearchParams(location.hash.slice(LINK_MARK.length));
    this.refreshSoon();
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
    const given = this.readOptions();
    const engine = this.chooseEngine(new Map(given));
    const options = given.flat();
    if (this.running && this.running.wasm === engine.wasm) return this.running.mount.setOptions(options);
    this.hadFocus = this.root.activeElement !== null || (this.hadFocus && document.activeElement === document.body);
    // After a crash the old table stays in sight for the moment that a restart takes.
    if (this.running && this.running.engine !== engine) this.showPlaceholder();
    this.stop();
    if (engine.wasm) this.start(engine, engine.wasm, options);
    else if (engine.failure) this.apologise(engine.failure);
    else engine.instance().catch(() => {});
  }

  /** @param {Map<string, string>} options */
  chooseEngine(options) {
    const isAskedFor = FULL_VIEWS.test(options.get('view') ?? '') || options.has('graded') || options.has('replay');
    const hasMoved = this.handover?.isReady || this.running?.engine === engines.full;
    const needsFull = isAskedFor || hasMoved || this.hasAttribute('data-preview') || engines.light.failure;
    return needsFull ? engines.full : engines.light;
  }

  /**
   * @param {Engine} engine
   * @param {Wasm} wasm
   * @param {string[]} options Names and values, alternating.
   */
  start(engine, wasm, options) {
    const previewOf = this.dataset.preview;
    /** @type {Guest} */
    const guest = {
      place: `${location.pathname}#${this.id || this.number}`,
      ownsPage: this.hasAttribute('data-owns-page'),
      previewOf,
      crashes: engine.recentCrashes(),
      handover: this.handover?.isReady ? this.handover.text : undefined,
      moveToFull: (text, failed) => this.moveToFull(text).catch(failed),
      retireRecords: (tell) =>
        engines.full.instance().then((full) => /** @type {FullWasm} */ (full).retireRecords(guest) && tell(), () => {}),
      // Later, so that the page's listener can do anything, even remove the element.
      emit: (name, detail) =>
        queueMicrotask(() => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: !previewOf }))),
    };
    this.handover = undefined;
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLES);
    }
    this.root.adoptedStyleSheets = [sheet];
    this.running = { engine, wasm, mount: new wasm.Mount(this.root, guest, options) };
    if (this.hadFocus) this.focus({ preventScroll: true });
    this.hadFocus = false;
  }

  /**
   * Restarts on the full build. The light one runs until that has loaded, and stays if it cannot.
   * @param {string} text Where to carry on; see www/src/app/handover.rs.
   */
  async moveToFull(text) {
    const handover = { text, isReady: false };
    this.handover = handover;
    await engines.full.instance();
    handover.isReady = true;
    this.refresh();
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

  /** @param {string[]} sentence In English, then in Chinese. */
  apologise(sentence) {
    const alert = document.createElement('p');
    alert.setAttribute('role', 'alert');
    alert.textContent = sentence[/^zh/i.test(this.lang || navigator.language) ? 1 : 0];
    alert.style.setProperty('padding', '24px');
    this.show(alert);
  }

  /** @returns {[name: string, value: string][]} */
  readOptions() {
    const isFixed = this.hasAttribute('locked') || this.hasAttribute('graded');
    const link = isFixed ? undefined : this.link;
    return OPTIONS.flatMap((name) => {
      const value = link ? link.get(name) : this.getAttribute(name);
      return value === null ? [] : [[name, value]];
    });
  }
}

export function defineElement() {
  const refreshAll = () => connected.forEach((element) => element.refreshSoon());
  for (const engine of Object.values(engines)) engine.onChange = refreshAll;
  customElements.define('push-your-luck', PushYourLuckElement);
}
