// The session with a learning platform, in SCORM 1.2. What is said in it is decided in Rust.

/** The table fits a frame this high. */
const LOWEST_FRAME = 480;

/** Finds the platform's API and initialises it. The session ends with the page. */
export function openScormSession() {
  // A platform may open a window of its own, with the package in it or in a frame of it.
  const api = findScormApi(window) ?? findScormApi(window.top?.opener);
  if (!api || String(api.LMSInitialize('')) !== 'true') return null;
  const opened = performance.now();
  const onLeaving = () => {
    finish(api, performance.now() - opened);
    // A page that comes back from the browser's cache has no session any more.
    addEventListener('pageshow', () => location.reload());
  };
  addEventListener('pagehide', onLeaving, { once: true });
  keepFrameInView();
  return api;
}

/**
 * @param {ScormApi} api
 * @param {number} ms How long the session has lasted.
 */
function finish(api, ms) {
  if (api.pushYourLuckHasWritten) {
    api.LMSSetValue('cmi.core.session_time', new Date(Math.min(ms, 86399999)).toISOString().slice(11, 19));
  } else if (api.LMSGetValue('cmi.core.lesson_status') === 'not attempted') {
    // Only a preview, which Moodle would store as completed if it were finished.
    return;
  }
  api.LMSFinish('');
}

/** Moodle makes the frame at least 680 px high in any window, which puts the buttons out of view. */
function keepFrameInView() {
  const frame = /** @type {HTMLElement | null} */ (window.frameElement);
  if (!frame) return;
  const fit = () => {
    const top = frame.getBoundingClientRect().top + parent.scrollY;
    frame.style.maxHeight = `${Math.max(LOWEST_FRAME, parent.innerHeight - top)}px`;
  };
  const visit = new AbortController();
  parent.addEventListener('resize', fit, { signal: visit.signal });
  addEventListener('pagehide', () => {
    visit.abort();
    frame.style.maxHeight = '';
  });
  fit();
  frame.scrollIntoView({ block: 'nearest' });
}

/**
 * @param {Window | null} start
 * @returns {ScormApi | undefined}
 */
function findScormApi(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if (frame.API?.LMSInitialize) return frame.API;
    } catch {
      // A window of another origin; one further up may be ours again.
    }
  }
  return undefined;
}
