// Places to put the game in, and one game that must come out the same in all of them.

import { test as base, expect } from './fixtures.js';
import { listenForRecords, playToEnd } from './play.js';
import { serve } from './server.js';

export { expect };

/** Under this seed Master plays unlike Calculator, who stands in when the solver fails. */
export const DUEL = { game: 'greed', opponents: 'master', rules: '{"target":1000}', seed: 'host-5', pace: 'instant' };

export const query = (options) => `?${new URLSearchParams(options)}`;

export function tag(options) {
  const attributes = Object.entries(options).map(([name, value]) => `${name}='${value}'`);
  return `<push-your-luck ${attributes.join(' ')}></push-your-luck>`;
}

/** Someone else's page, with the script in it. */
export const hostPage = (body, head = '') =>
  `<!doctype html><html lang="en"><title>Lesson</title>${head}<script src="push-your-luck.js"></script><body>${body}`;

/** Plays `table` to its end, and gives the moves that `page`, or a frame, then hears of. */
export async function movesPlayed(page, table = page) {
  const records = await listenForRecords(page);
  await playToEnd(table);
  await expect.poll(async () => (await records()).length).toBeGreaterThan(0);
  return (await records()).at(-1).moves;
}

export const test = base.extend({
  /** Starts servers with the options of `serve`, and stops them after the test. */
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const sites = [];
    await use(async (options) => sites[sites.push(await serve(options)) - 1]);
    await Promise.all(sites.map((site) => site.close()));
  },

  /** The moves of DUEL on an ordinary site. */
  duel: [
    async ({ browser }, use) => {
      const [site, page] = [await serve(), await browser.newPage()];
      await page.goto(site.url + query(DUEL));
      const moves = await movesPlayed(page);
      await Promise.all([page.close(), site.close()]);
      await use(moves);
    },
    { scope: 'worker' },
  ],
});

/** Takes the errors that match out of the `errors` fixture, and fails if there were none. */
export function forgive(errors, pattern) {
  expect(errors).toContainEqual(expect.stringMatching(pattern));
  errors.splice(0, Infinity, ...errors.filter((error) => !pattern.test(error)));
}

/** Holds back the requests that match, and gives a function that lets them through. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
