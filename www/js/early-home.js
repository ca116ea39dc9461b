// Shows Home before the wasm arrives, and passes on what is pressed meanwhile. The build puts this
// script in index.html, with the styles and with Home rendered in each language.

const STORED = 'push-your-luck:';
/** Any other address may lead elsewhere, and only the wasm can tell. */
const HOME_ADDRESS = /^(?:\?lang=([a-z-]+))?$/i;

const table = /** @type {HTMLElement} */ (document.querySelector('push-your-luck'));
const homes = /** @type {HTMLTemplateElement[]} */ ([...document.querySelectorAll('template[data-home]')]);

/** @typedef {{ action: string, index: number }} Control The nth control that has this action. */

const first = firstHome();
const isModern = 'replaceSync' in CSSStyleSheet.prototype && CSS.supports('container-type', 'size');
if (first && isModern) show(first);

/** Home as the wasm is going to draw it, if that is known. */
function firstHome() {
  const address = (location.search + location.hash).match(HOME_ADDRESS);
  const stored = readStorage();
  // Unfinished games are listed above the rest, and would move the buttons.
  if (!address || stored.hasGames) return undefined;
  if (address[1]) return homeIn(address[1]);
  return homeIn(stored.lang ?? '') ?? homeIn(navigator.language) ?? homeIn('en');
}

/** @param {string} tag */
function homeIn(tag) {
  return homes.find((home) => home.dataset.home === tag.toLowerCase().split('-')[0]);
}

/** @returns {{ hasGames?: boolean, lang?: string }} */
function readStorage() {
  try {
    const hasGames = Object.keys(localStorage).some((key) => key.startsWith(`${STORED}game:`));
    const preferences = JSON.parse(localStorage.getItem(`${STORED}preferences`) ?? '{}');
    return { hasGames, lang: String(preferences.data?.lang ?? '') };
  } catch {
    return {};
  }
}

/** @param {HTMLTemplateElement} home */
function show(home) {
  const root = table.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(document.getElementById('game-styles')?.textContent ?? '');
  root.adoptedStyleSheets = [sheet];
  const app = /** @type {HTMLElement} */ (home.content.firstElementChild?.cloneNode(true));
  root.append(app);
  document.documentElement.lang = app.lang;
  document.documentElement.classList.toggle('framed', window.parent !== window);
  keepPresses(root, app);
}

/**
 * @param {ShadowRoot} root
 * @param {HTMLElement} app The early Home, which the wasm replaces with its own.
 */
function keepPresses(root, app) {
  /** @param {string} action */
  const all = (action) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(`[data-action="${action}"]`)]);
  /** @param {Control | undefined} control */
  const find = (control) => control && all(control.action)[control.index];
  /** @param {Event} event */
  const controlOf = ({ target }) => {
    const element = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest('[data-action]'));
    const action = element?.dataset.action;
    return element && action ? { action, index: all(action).indexOf(element) } : undefined;
  };

  /** @type {Record<'pressed' | 'focused', Control | undefined>} */
  const latest = { pressed: undefined, focused: undefined };
  app.addEventListener('focusin', (event) => (latest.focused = controlOf(event)));
  app.addEventListener('click', (event) => {
    const control = controlOf(event);
    if (!control) return;
    find(latest.pressed)?.removeAttribute('aria-busy');
    find(control)?.setAttribute('aria-busy', 'true');
    latest.pressed = control;
  });
  // A mouse makes no click if its button was replaced between going down and coming up.
  app.addEventListener('pointerdown', (down) => {
    if (down.pointerType !== 'mouse' || down.button !== 0) return;
    const control = controlOf(down);
    const onRelease = (/** @type {Event} */ up) => {
      const button = find(control);
      if (!app.isConnected && button && up.composedPath().includes(button)) button.click();
    };
    addEventListener('pointerup', onRelease, { once: true });
  });

  const passOn = () => {
    if (root.activeElement) find(latest.focused)?.focus({ preventScroll: true });
    find(latest.pressed)?.click();
  };
  table.addEventListener('screen-change', passOn, { once: true });
}
