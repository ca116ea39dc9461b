// The way in for index.html. It fetches the player's wasm and the solver's, or takes the
// classroom's and the solver's from push-your-luck.js.

import makeBindings from 'bindings:play';
import { loadChunk } from './chunks.js';
import { renew } from './deployment.js';
import { PATIENCE_MS, download } from './download.js';
import { openPacked } from './packed-wasm.js';
import { publish } from './publish.js';
import { trusted } from './trusted.js';

/** The offline copy waits this long after the table appears, to leave the network to the player. */
const OFFLINE_AFTER_MS = 3000;
const PLAY_WASM = `site.wasm?v=${VERSION}`;
const SOLVER_WASM = `site-solver.wasm?v=${VERSION}`;
const CLASSROOM_WORD = /\b(assignment|exercise|graded|hand-in|lab|teach)\b/i;

const canFetch = window.origin !== 'null' && location.protocol !== 'file:';
/** @type {Loaders | undefined} What push-your-luck.js carries, once it has been needed. */
let script;

startSite();

function startSite() {
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  if (!src.endsWith(VERSION)) renew(src).catch(() => {});
  const startsOnPlay = canFetch && !namesClassroom(location.search + location.hash);
  const loaders = { play: startsOnPlay ? loadPlay : undefined, classroom: loadClassroom, solver: loadSolver };
  publish(loaders);
  if (canFetch && !startsOnPlay) dropPreload().catch(() => {});
  if (canFetch && window.parent === window) {
    const later = () => setTimeout(() => keepOffline().catch(() => {}), OFFLINE_AFTER_MS);
    addEventListener('screen-change', later, { once: true });
  }
}

/**
 * A guess that saves loading play first. Either wasm does the right thing if it is wrong.
 * @param {string} address
 */
function namesClassroom(address) {
  return CLASSROOM_WORD.test(address.replace(/%(25)*[0-9a-f]{2}/gi, ' '));
}

/** @type {Loader} */
async function loadPlay(report) {
  const file = await fetchPlay().catch(() => undefined);
  // Some hosts refuse wasm files.
  if (!file) return loadClassroom(report);
  const styles = document.getElementById('game-styles')?.textContent;
  return { bindings: (glue) => makeBindings({ glue }), bytes: await openPacked(file), styles };
}

async function fetchPlay() {
  const response = await fetchPreloaded();
  if (!response.ok) throw new Error(`${PLAY_WASM}: ${response.status}`);
  return ofThisVersion(PLAY_WASM, await response.arrayBuffer());
}

/** @type {Loader} */
async function loadClassroom(report) {
  script = /** @type {Loaders} */ (await loadChunk('push-your-luck.js'));
  return script.classroom(report);
}

/** @type {Loader} */
async function loadSolver(report) {
  if (!canFetch) script = /** @type {Loaders} */ (await loadChunk('push-your-luck.js'));
  if (script) return script.solver(report);
  const bytes = await openPacked(await ofThisVersion(SOLVER_WASM, await download(SOLVER_WASM, report)));
  // A script's download cannot be started again, so it waits until the network has proved itself.
  const timer = setTimeout(report, PATIENCE_MS, true);
  const solver = await import('./solver-port.js').finally(() => clearTimeout(timer));
  return { ...solver, bytes };
}

/**
 * @param {string} url
 * @param {ArrayBuffer} bytes
 */
function ofThisVersion(url, bytes) {
  const version = new TextDecoder().decode(bytes.slice(-VERSION.length));
  return version === VERSION ? bytes : renew(url);
}

/** These options match the page's preload, which in this mode is harmless in a sandbox. */
function fetchPreloaded() {
  return fetch(PLAY_WASM, { mode: 'no-cors', credentials: 'include' });
}

async function dropPreload() {
  const response = await fetchPreloaded();
  await response.body?.cancel();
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
