// What the pages for classes need from the browser. Only push-your-luck.js has it.

/** @type {ScormApi | null | undefined} */
let scormSession;
const isInline = document.currentScript?.hasAttribute('src') === false;

/** Called from www/src/host/course.rs. */
export const course = {
  /** The single file, rebuilt from this script, since it cannot be fetched from `file://` or a sandbox. */
  singleFile: () => PAGE_AROUND_SCRIPT.join(`(${wholeScript})();`),

  isInline: () => isInline,

  hasSettingsInside: () => document.querySelector('push-your-luck[data-settings]') !== null,

  /** The learning platform's API, initialised once for the life of the page; null without one. */
  scorm: () => (scormSession === undefined ? (scormSession = openScormSession()) : scormSession),
};

function openScormSession() {
  // A platform may open a window of its own, with the package in it or in a frame of it.
  const api = findScormApi(window) ?? findScormApi(window.top?.opener);
  if (!api || String(api.LMSInitialize('')) !== 'true') return null;
  const opened = performance.now();
  const finish = () => {
    const elapsed = new Date(Math.min(performance.now() - opened, 86399999));
    api.LMSSetValue('cmi.core.session_time', elapsed.toISOString().slice(11, 19));
    api.LMSFinish('');
    // A page that comes back from the browser's cache has no session any more.
    addEventListener('pageshow', () => location.reload());
  };
  addEventListener('pagehide', finish, { once: true });
  return api;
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
