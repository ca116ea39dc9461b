// How long a default game takes a player who presses at once, and how much of that is only watching.

import { duration } from './figures.js';

const SEEDS = 20;

/** Runs in the page: plays a game on a clock that jumps from each timer to the next. */
async function timeGame() {
  const root = document.querySelector('push-your-luck').shadowRoot;
  const usable = (action) => root.querySelector(`[data-action="${action}"]:not([aria-disabled="true"], [hidden])`);
  const timers = new Map();
  let [now, watched, lastId] = [0, 0, 1e6];
  const wait = setTimeout.bind(window);
  window.setTimeout = (run, ms = 0) => timers.set(++lastId, { run, due: now + ms }) && lastId;
  window.clearTimeout = (id) => timers.delete(id);

  while (!root.querySelector('.ending')) {
    const button = ['bank', 'stand', 'roll', 'again'].map(usable).find(Boolean);
    const [id, timer] = [...timers].sort(([, one], [, other]) => one.due - other.due)[0] ?? [];
    if (button) {
      button.click();
    } else if (timer) {
      if (usable('skip')) watched += timer.due - now;
      now = timer.due;
      timers.delete(id);
      timer.run();
    }
    await new Promise((next) => wait(next));
  }
  return { whole: now, watched };
}

export default async function* ({ browser, site }) {
  for (const [name, game] of [['Greed', 'greed'], ['Ten and a Half', 'ten-and-a-half']]) {
    const times = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.goto(`${site.url}?${new URLSearchParams({ game, seed, coach: 'off' })}`);
      await page.locator('.buttons :is([data-action="roll"], [data-action="stand"]):not([aria-disabled="true"])').waitFor();
      times.push(await page.evaluate(timeGame));
      await page.close();
    }
    const mean = (part) => duration(times.reduce((sum, time) => sum + time[part], 0) / SEEDS);
    yield [`A default game of ${name}, with instant presses`, mean('whole')];
    yield ['Of that, watching the computers', mean('watched')];
  }
}
