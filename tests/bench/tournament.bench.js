// A class tournament as a teacher runs it: from opening the files to seeing the ranking.

import { enter, figures, goTo } from '../browser/support/lab.js';
import { duration } from './figures.js';

const PLAYERS = 40;

/** All different, and all in code, so that each goes through the sandbox. */
const entry = (_, index) => [
  `student ${index + 1}.js`,
  `function play({ dice, turnPoints, scores }) {
    return turnPoints < ${50 * (index % 5)} + ${10 + 10 * Math.floor(index / 5)} * dice * dice + (scores[1] - scores[0]) / 10;
  }`,
];

export default async function* ({ browser, site }) {
  const page = await browser.newPage();
  await page.goto(`${site.url}?view=lab&game=greed&lang=en`);
  await goTo(page, 'tournament');
  const started = performance.now();
  await enter(page, Array.from({ length: PLAYERS }, entry));
  const ms = performance.now() - started;
  const ranked = Object.values(await figures(page, 'ranking')).filter(([rank]) => Number(rank) > 0);
  if (ranked.length !== PLAYERS) throw new Error(`only ${ranked.length} entries were ranked`);
  yield [`A tournament of ${PLAYERS} players at \`standard\``, duration(ms)];
  await page.close();
}
