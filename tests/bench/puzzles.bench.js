// From a press on Next to the frame that shows the next puzzle, with a second to think about each.

import { control } from '../browser/support/play.js';
import { duration, median } from './figures.js';

const PUZZLES = 15;
const THINKING_MS = 1000;

async function pressNext(button) {
  const root = button.getRootNode();
  const started = performance.now();
  button.click();
  while (!root.querySelector('.puzzle:not([data-right])')) await new Promise(requestAnimationFrame);
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return performance.now() - started;
}

export default async function* ({ browser, site }) {
  for (const [game, preset, answer] of [['greed', 'standard', 'bank'], ['greed', 'family', 'roll'], ['ten-and-a-half', 'folk', 'stand']]) {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await page.goto(`${site.url}?view=puzzles&game=${game}&preset=${preset}`);
    const waits = [];
    while (waits.length < PUZZLES) {
      await page.locator('.puzzle').waitFor();
      await page.waitForTimeout(THINKING_MS);
      if (await control(page, 'keep-all').count()) await control(page, 'keep-all').click();
      await control(page, answer).click();
      waits.push(await control(page, 'next').evaluate(pressNext));
    }
    yield [`The next puzzle under \`${preset}\``, `${duration(median(waits))}, at most ${duration(Math.max(...waits))}`];
    await page.close();
  }
}
