// Defines the element and the one global.

import { createApi } from './api.js';
import { defineElement } from './element.js';
import { engines } from './engines.js';

/** @param {typeof engines} chosen */
export function publish(chosen) {
  Object.assign(engines, chosen);
  window.PushYourLuck = createApi();
  defineElement();
}
