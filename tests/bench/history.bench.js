// A profile of 10,000 games: importing it, opening it and exporting it.

import { longProfile } from '../browser/support/history.js';
import { choose } from '../browser/support/keeping.js';
import { control } from '../browser/support/play.js';
import { duration, megabytes } from './figures.js';

const GAMES = 10_000;

export default async function* ({ browser, site }) {
  const [page, file] = [await browser.newPage(), longProfile(GAMES)];
  page.setDefaultTimeout(120_000);
  await page.goto(`${site.url}?lang=en`);
  await page.evaluate(() => {
    window.tasks = [];
    const note = (list) => window.tasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: 'longtask' });
  });
  const time = async (work) => {
    const started = performance.now();
    await work();
    const ms = performance.now() - started;
    const longest = await page.evaluate(() => Math.max(0, ...window.tasks.splice(0)));
    return `${duration(ms)}; longest pause ${longest ? duration(longest) : 'under 50 ms'}`;
  };

  await control(page, 'profiles').click();
  yield [
    `Importing ${GAMES} games (${megabytes(file.length)})`,
    await time(async () => {
      await choose(page, { 'ann.json': file });
      await page.getByText(`${GAMES} games`).waitFor();
    }),
  ];
  yield [
    'Opening that profile',
    await time(async () => {
      await control(page, 'profile').click();
      await page.locator('.profile-figures').waitFor();
    }),
  ];
  yield ['Exporting it', await time(() => Promise.all([page.waitForEvent('download'), control(page, 'export').click()]))];
  await page.close();
}
