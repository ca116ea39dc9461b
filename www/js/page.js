// Our own page around the element: its header, its footer, its scrolling and its frame.

const table = /** @type {HTMLElement} */ (document.querySelector('push-your-luck'));
const isFramed = window.parent !== window;
/** The table makes do with a lower frame, but asks for this much. */
const USUAL_HEIGHT = 568;

document.documentElement.classList.toggle('framed', isFramed);
table.setAttribute('data-owns-page', '');
// A guess, so that the header does not come and go. The wasm has the last word.
document.documentElement.classList.toggle('embed', /[?&]embed=?(&|$)/.test(location.search));

table.addEventListener('link-change', (event) => {
  const link = /** @type {CustomEvent<LinkChange>} */ (event).detail;
  document.documentElement.classList.toggle('embed', link.embed);
  document.documentElement.classList.toggle('graded', link.graded);
  document.getElementById('to-lab')?.setAttribute('href', link.lab);
  document.getElementById('to-teach')?.setAttribute('href', link.teach);
});

table.addEventListener('language-change', (event) => {
  document.documentElement.lang = /** @type {CustomEvent<string>} */ (event).detail;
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
  // Canvas resizes a frame on this message. The body stops growing with the frame at the table's full height.
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height > 0) parent.postMessage({ subject: 'lti.frameResize', height: Math.max(height, USUAL_HEIGHT) }, '*');
  }).observe(document.body);

  table.addEventListener('game-over', (event) => {
    parent.postMessage({ type: 'game-over', .../** @type {CustomEvent} */ (event).detail }, '*');
  });
}
