// Times a piece of work, and the longest task that held up the page during it.

import { duration } from './figures.js';

export async function watchPauses(page) {
  await page.evaluate(() => {
    window.tasks = [];
    const note = (list) => window.tasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(note).observe({ type: 'longtask' });
  });
  return async (work) => {
    const started = performance.now();
    await work();
    const ms = performance.now() - started;
    const longest = await page.evaluate(() => Math.max(0, ...window.tasks.splice(0)));
    return `${duration(ms)}; longest pause ${longest ? duration(longest) : 'under 50 ms'}`;
  };
}
