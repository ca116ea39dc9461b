// A first visit to the site, gzipped, over a slow phone's link.

import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST, serve } from '../browser/support/server.js';
import { duration, kilobytes, median } from './figures.js';

const LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const RUNS = 5;
const GAME = '?game=greed&seed=a&pace=instant';
const usable = (action) => `[data-action="${action}"]:not([aria-disabled="true"], [hidden])`;

/** Runs in the page: presses each control as soon as it is drawn, and notes when that was. */
function pressInTurn(selectors) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const find = (selector) => document.querySelector('push-your-luck')?.shadowRoot?.querySelector(selector);
  window.times = (async () => {
    const times = [];
    for (const selector of selectors) {
      while (!find(selector)) await nextFrame();
      await nextFrame();
      times.push(performance.now());
      if (selector !== selectors.at(-1)) find(selector).click();
    }
    return times;
  })();
}

/** Gives the time at which each selector was reached, and the files that had been asked for by the last. */
async function visit(browser, site, query, selectors) {
  // The offline copy is fetched outside the slow link, and nothing waits for it.
  const page = await browser.newPage({ viewport: { width: 375, height: 667 }, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINK);
  await page.addInitScript(pressInTurn, selectors);
  site.requested.length = 0;
  await page.goto(site.url + query, { waitUntil: 'commit' });
  const times = await page.evaluate(() => window.times);
  const files = [...site.requested];
  await page.close();
  return { times, files };
}

export default async function* ({ browser }) {
  const site = await serve();
  const sizes = new Map();
  for (const name of await readdir(DIST)) {
    const packed = gzipSync(await readFile(join(DIST, name)), { level: 9 });
    site.add(name, packed, { 'content-encoding': 'gzip' });
    sizes.set(name, packed.length);
  }
  const weigh = (names) => kilobytes([...new Set(names)].reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0));
  const timeOf = (visits, step) => duration(median(visits.map(({ times }) => times[step])));

  const homes = [];
  const games = [];
  while (games.length < RUNS) {
    homes.push(await visit(browser, site, '', [usable('play'), usable('roll')]));
    games.push(await visit(browser, site, GAME, [usable('roll'), usable('hint'), '.hint-options li']));
  }
  await site.close();

  const firstLoad = (await readFile('xtask/first-load.txt', 'utf8')).trim().split('\n');
  yield ['Loaded before the first throw, gzipped', weigh(firstLoad)];
  yield ["Home's Play button takes a press", timeOf(homes, 0)];
  yield ['The first throw can be made', timeOf(games, 0)];
  yield ['Loaded before the first hint', weigh([...firstLoad, ...games.flatMap(({ files }) => files)])];
  yield ['That earliest press of Play opens the table', timeOf(homes, 1)];
  yield ['The first hint shows, if it is asked for at once', timeOf(games, 2)];
}
