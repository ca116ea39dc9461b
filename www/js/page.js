// Our own page around the element: the address becomes its attributes.

const table = /** @type {HTMLElement} */ (document.querySelector('push-your-luck'));
const optionNames = /** @type {typeof import('./element.js').PushYourLuckElement} */ (table.constructor).observedAttributes;
const isFramed = window.parent !== window;
/** The options that the footer's links take along: to the lab, and to the teacher's page. */
const FOR_LAB = ['lang', 'game', 'preset', 'rules'];
const FOR_TEACHER = [...FOR_LAB, 'opponents', 'coach', 'seed', 'locked', 'graded'];

/**
 * Adds the settings inside a teacher's copy of the single file. Of two parameters, the later counts.
 * @param {string} address
 */
function withSettings(address) {
  const inside = table.dataset.settings ?? '';
  const harmless = address.split('&').filter((part) => /^(lang|pace|view|replay|embed)\b/i.test(part));
  const isFixed = /\b(locked|graded)=/.test(inside) && !/\bview=teach/i.test(address);
  if (isFixed) return [inside, ...harmless].join('&');
  return /\b(game|replay)=/i.test(address) ? address : `${inside}&${address}`;
}

function readAddress() {
  // Long values travel in the fragment, which no server sees or limits.
  const parameters = new URLSearchParams(withSettings(`${location.search.slice(1)}&${location.hash.slice(1)}`));
  const given = new Map([...parameters].map(([name, value]) => [name.trim().toLowerCase(), value]));
  for (const name of optionNames) {
    const value = given.get(name);
    if (value === undefined) table.removeAttribute(name);
    else table.setAttribute(name, value);
  }
  for (const name of ['embed', 'graded']) document.documentElement.classList.toggle(name, given.has(name));
  pointFooter();
}

/** @param {string} [lang] The language on show, which the player may have switched. */
function pointFooter(lang) {
  for (const link of document.querySelectorAll('footer a')) {
    const view = new URLSearchParams(link.getAttribute('href') ?? '').get('view') ?? '';
    const query = new URLSearchParams({ view });
    for (const name of view === 'lab' ? FOR_LAB : FOR_TEACHER) {
      const value = table.getAttribute(name);
      if (value !== null) query.set(name, (name === 'lang' && lang) || value);
    }
    link.setAttribute('href', `?${query}`);
  }
}

document.documentElement.classList.toggle('framed', isFramed);
table.setAttribute('data-owns-page', '');
readAddress();
addEventListener('hashchange', readAddress);

table.addEventListener('language-change', (event) => {
  document.documentElement.lang = /** @type {CustomEvent<string>} */ (event).detail;
  pointFooter(document.documentElement.lang.slice(0, 2));
});

table.addEventListener('help-change', (event) => {
  document.documentElement.classList.toggle('help-open', /** @type {CustomEvent<boolean>} */ (event).detail);
});


/** How far down each screen was left, by its depth. Going back returns there. */
const scrolled = [0];
history.scrollRestoration = 'manual';
addEventListener('scroll', () => (scrolled[scrolled.length - 1] = scrollY));
table.addEventListener('screen-change', (event) => {
  const { depth } = /** @type {CustomEvent<{ depth: number }>} */ (event).detail;
  if (depth >= scrolled.length - 1) scrolled[depth] = 0;
  scrolled.length = depth + 1;
  scrollTo(0, scrolled[depth] ?? 0);
});

// While a screen can be gone back from, one extra history entry makes the phone's Back do that.
/** @type {string | undefined} */
let guardedAddress;
// Not the browser's own flag, which a page inherits from the one that linked to it.
let isInUse = false;
for (const name of ['click', 'keydown']) addEventListener(name, () => (isInUse = true), { capture: true });
const backButton = () => /** @type {HTMLElement | null} */ (table.shadowRoot?.querySelector('[data-action="back"]:not([hidden])'));
table.addEventListener('screen-change', () => {
  if (isFramed || guardedAddress || !backButton() || !isInUse) return;
  history.pushState(history.state, '');
  guardedAddress = location.href;
});
addEventListener('popstate', () => {
  const isOurs = guardedAddress === location.href;
  guardedAddress = undefined;
  if (!isOurs) return;
  const button = backButton();
  if (button) button.click();
  else history.back();
});

// The game's keys work at once here, since there is nothing else on the page to type into.
document.addEventListener('keydown', (event) => {
  if (event.target !== document.body || event.key === 'Tab') return;
  table.focus({ preventScroll: true });
  table.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent('keydown', event));
});

// A strict policy blocks the page's <style>, but not the same text adopted.
const style = /** @type {HTMLStyleElement} */ (document.querySelector('style'));
if (!style.sheet && document.adoptedStyleSheets) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style.textContent);
  document.adoptedStyleSheets = [sheet];
}

if (isFramed) {
  // Canvas resizes a frame on this message. The body's height never depends on the frame's.
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height > 0) parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  }).observe(document.body);

  table.addEventListener('game-over', (event) => {
    parent.postMessage({ type: 'game-over', .../** @type {CustomEvent} */ (event).detail }, '*');
  });
}
