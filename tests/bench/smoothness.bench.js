// The longest that play blocks the page, with the CPU slowed four times.

import { playToEnd } from '../browser/support/play.js';
import { duration } from './figures.js';

const GAMES = [
  ['Greed', { game: 'greed', opponents: 'calculator,master' }],
  ['Ten and a Half', { game: 'ten-and-a-half', opponents: 'master' }],
];

/** How long the player looks at the table before the first press. */
const FIRST_LOOK_MS = 1000;

/** Runs in the page. */
function noteLongTasks() {
  window.blocked = [];
  const note = (list) => window.blocked.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({ type: 'longtask' });
  // That leaves out the browser's own task of laying out and painting a frame.
  const drawing = ({ startTime, duration, renderStart }) => (renderStart ? startTime + duration - renderStart : 0);
  const noteFrames = (list) => window.blocked.push(...list.getEntries().map(drawing).filter((ms) => ms > 50));
  new PerformanceObserver(noteFrames).observe({ type: 'long-animation-frame' });
}

async function takeLongTasks(page) {
  // An observer hears of a task a little after it ends.
  await page.waitForTimeout(200);
  const blocked = await page.evaluate(() => window.blocked.splice(0));
  return blocked.length > 0 ? `${blocked.length}, the longest ${duration(Math.max(...blocked))}` : 'none';
}

export default async function* ({ browser, site }) {
  for (const [name, options] of GAMES) {
    const page = await browser.newPage({ viewport: { width: 375, height: 667 } });
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.addInitScript(noteLongTasks);
    await page.goto(`${site.url}?${new URLSearchParams({ ...options, seed: 'bench', pace: 'fast' })}`);
    await page.waitForFunction(() => document.querySelector('push-your-luck').shadowRoot?.querySelector('.app'));
    await page.waitForTimeout(FIRST_LOOK_MS);
    yield [`Tasks over 50 ms while ${name} starts, CPU slowed four times`, await takeLongTasks(page)];
    // The first query installs the driver's own script, which is no part of the page's work.
    await page.locator('[data-action]:visible').evaluateAll(() => {});
    await takeLongTasks(page);
    await playToEnd(page, (button) => button.evaluate((node) => void setTimeout(() => node.click())));
    yield [`Tasks over 50 ms in a game of ${name}, CPU slowed four times`, await takeLongTasks(page)];
    await page.close();
  }
}
