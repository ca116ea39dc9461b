// Puzzles through the wasm: the API, and that an assignment asks what it lists.

import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { control } from './support/play.js';
import { untilDrawn } from './support/tables.js';

const WEEK = { seed: 'week 1', count: 10 };

test('a seed gives the set that the native engine gives, and each position fits the solver', async ({ page, open }) => {
  await open({});
  const sets = [['greed', 'standard'], ['greed', 'tavern'], ['ten-and-a-half', 'standard'], ['ten-and-a-half', 'folk']];
  const found = await page.evaluate(async ([sets, week]) => {
    const all = [];
    for (const [game, rules] of sets) {
      const solution = await (game === 'greed' ? PushYourLuck.greed : PushYourLuck.tenAndHalf).solve(rules);
      for (const { position, best, cost } of await PushYourLuck.puzzles({ game, rules, ...week })) {
        const options = position.thrown
          ? solution.keeps(position).map(({ dice, chance }) => [`keep ${dice.join('')}`, chance])
          : Object.entries(solution.decision(position)).sort((a, b) => b[1] - a[1]);
        all.push({ best, solvers: options[0][0], error: Math.abs(options[0][1] - options[1][1] - cost) });
      }
    }
    return all;
  }, [sets, WEEK]);
  const frozen = readFileSync(new URL('../fixtures/v2/puzzle-sets.txt', import.meta.url), 'utf8').trim().split('\n');
  expect(found.map(({ best }) => best)).toEqual(frozen.map((line) => line.split(': ')[1]));
  expect(found.filter(({ best, solvers, error }) => best !== solvers || error > 1e-9)).toEqual([]);
});

test('bad arguments are refused with their cause', async ({ page, open }) => {
  await open({});
  const refusals = await page.evaluate(async () => {
    const sets = [{}, { seed: 'a', count: 0 }, { seed: 'a', count: 2.5 }, { seed: 'a', game: 'poker' }, { seed: 'a', rules: { dice: 1 } }];
    return Promise.all(sets.map((set) => PushYourLuck.puzzles(set).catch((error) => error.message)));
  });
  [/seed/, /count/, /count/, /game/, /dice/].forEach((cause, place) => expect(refusals[place]).toMatch(cause));
});

test("the API's answers get full marks in the assignment with that seed", async ({ page, open }) => {
  await open({ game: 'greed', task: 'puzzles', graded: WEEK.count, seed: WEEK.seed });
  const puzzles = await page.evaluate((week) => PushYourLuck.puzzles({ game: 'greed', rules: 'standard', ...week }), WEEK);
  for (const [place, { best }] of puzzles.entries()) {
    await expect(page.locator('h1').last()).toHaveText(`Puzzle ${place + 1} of 10`);
    await untilDrawn(page);
    await control(page, best).click();
  }
  await expect(page.locator('.assignment-score b')).toHaveText('100.0');
});
