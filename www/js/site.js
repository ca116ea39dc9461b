// The way in for index.html: starts on the light build, and borrows the full one when it is needed.

import makeBindings from 'bindings:light';
import { renew } from './deployment.js';
import { Engine } from './engine.js';
import { publish } from './publish.js';
import { trusted } from './trusted.js';

/** The offline copy waits this long after the table appears, to leave the network to the player. */
const OFFLINE_AFTER_MS = 3000;
const LIGHT_BUILD = `site.wasm?v=${VERSION}`;

/** @type {Build['bindings']} */
const bindings = (glue) => makeBindings({ glue });

startSite();

function startSite() {
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  if (!src.endsWith(VERSION)) renew(src).catch(() => {});
  const full = new Engine(borrowBuild);
  const canFetch = window.origin !== 'null' && location.protocol !== 'file:';
  const light = canFetch ? new Engine(fetchBuild) : full;
  publish({ light, full });
  // A page that starts on the full build, such as an assignment, has no use for the rest of it.
  const dropPreload = () => fetchPreloaded().then(({ body }) => body?.cancel());
  if (canFetch) setTimeout(() => light.compiling || light.failure || dropPreload().catch(() => {}));
  if (canFetch && window.parent === window) {
    const later = () => setTimeout(() => keepOffline().catch(() => {}), OFFLINE_AFTER_MS);
    addEventListener('screen-change', later, { once: true });
  }
}

/** These options match the page's preload, which in this mode is harmless in a sandbox. */
function fetchPreloaded() {
  return fetch(LIGHT_BUILD, { mode: 'no-cors', credentials: 'include' });
}

/** Reads the wasm as bytes, since hosts often send it with the wrong type. */
async function fetchBuild() {
  const response = await fetchPreloaded();
  if (!response.ok) throw new Error(`${LIGHT_BUILD}: ${response.status}`);
  const bytes = await response.arrayBuffer();
  const version = new TextDecoder().decode(bytes.slice(-VERSION.length));
  return version === VERSION ? { bindings, bytes } : renew(LIGHT_BUILD);
}

/** @returns {Promise<Build>} */
function borrowBuild() {
  const url = `push-your-luck.js?v=${VERSION}`;
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: trusted().createScriptURL(url) });
    script.onload = script.onerror = () => {
      script.remove();
      reject(new Error(`${url} did not load`));
    };
    script.lendBuild = (build, version) => resolve(version === VERSION ? build : renew(url));
    document.head.append(script);
  });
}

async function keepOffline() {
  const url = new URL('site-worker.js', location.href);
  const { serviceWorker } = navigator;
  const other = await serviceWorker.getRegistration();
  // A folder has one service worker, and ours must not replace that of the site around it.
  if (other?.scope === new URL('.', url).href && other.active && other.active.scriptURL !== url.href) return;
  const registration = await serviceWorker.register(trusted().createScriptURL(url.href));
  await registration.update();
}
