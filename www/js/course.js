// What the pages for classes need from the browser. Only push-your-luck.js has it.

import { openScormSession } from './scorm.js';

/** @type {ScormApi | null | undefined} */
let scormSession;
const isInline = document.currentScript?.hasAttribute('src') === false;

/** Called from www/platform/src/browser/course.rs. */
export const course = {
  /** The single file, rebuilt from this script, since it cannot be fetched from `file://` or a sandbox. The npm package has none. */
  singleFile: () => (typeof wholeScript === 'function' ? PAGE_AROUND_SCRIPT.join(`(${wholeScript})();`) : ''),

  isInline: () => isInline,

  hasSettingsInside: () => document.querySelector('push-your-luck[data-settings]') !== null,

  /** The learning platform's API, initialised once for the life of the page; null without one. */
  scorm: () => (scormSession === undefined ? (scormSession = openScormSession()) : scormSession),
};
