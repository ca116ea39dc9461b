// A slow solve runs in a worker, shows its progress, and stops when it is no longer wanted.

import { expect, test } from './support/fixtures.js';
import { control } from './support/play.js';
import { GREED, press } from './support/tables.js';

/** Seconds of work on any machine. */
const SLOW = { ...GREED, preset: 'family', rules: '{"target":20000}', opponents: 'steady' };

/** Counts what the workers send, which stops only when they stop working. */
async function countNews(page) {
  await page.addInitScript(() => {
    window.news = 0;
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener('message', () => window.news++);
      }
    };
  });
  return async () => {
    const before = await page.evaluate(() => window.news);
    await page.waitForTimeout(400);
    return (await page.evaluate(() => window.news)) - before;
  };
}

test('the table is played while a worker solves it, with its progress shown', async ({ page, open }) => {
  const newsInAWhile = await countNews(page);
  await open({ ...SLOW, coach: 'always' });
  const progress = page.getByRole('progressbar');
  await expect(progress).toBeVisible();
  await expect.poll(newsInAWhile).toBeGreaterThan(1);

  await press(page, 'roll');
  await control(page, 'keep').nth(2).click();
  await expect(control(page, 'roll')).toContainText('Throw 5 dice');
  await expect(progress).toBeVisible();
  await expect.poll(async () => Number(await progress.getAttribute('aria-valuenow'))).toBeGreaterThan(0);
});

test('changing the rules cancels the solve, and the new rules are solved', async ({ page, open }) => {
  const newsInAWhile = await countNews(page);
  await open({ ...SLOW, coach: 'always' });
  await expect.poll(newsInAWhile).toBeGreaterThan(1);

  await press(page, 'back', 'setup', 'house-rules');
  await page.waitForTimeout(200);
  expect(await newsInAWhile()).toBe(0);
  await expect(page.getByRole('progressbar')).toBeHidden();

  await page.getByRole('button', { name: 'Standard' }).click();
  await press(page, 'done', 'start');
  // The link's opponent has not followed, so this is the usual table of three.
  await expect(page.locator('.chances')).toContainText('You39%');
});

test('where no worker can start, the same figures come from this thread', async ({ page, open }) => {
  await page.addInitScript(() => delete window.Worker);
  await open({ ...GREED, opponents: 'steady', coach: 'always' });
  await expect(page.locator('.chances')).toContainText('55');
  const [first] = await page.evaluate(async () => (await PushYourLuck.greed.solve()).winChances);
  expect(first).toBeCloseTo(0.553401559, 5);
});
