// Announcements, reduced motion and forced colours. See screens.spec.js for axe, zoom and targets.

import { expect, test } from './support/fixtures.js';
import { control } from './support/play.js';
import { CARDS, GREED, press } from './support/tables.js';

/** Collects each line that is added to the live region, which is what a screen reader speaks. */
async function listen(page) {
  await page.getByRole('log').evaluate((log) => {
    window.spoken = [];
    const note = (change) => window.spoken.push(...[...change.addedNodes].map((node) => node.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(log, { childList: true, subtree: true });
  });
  return () => page.evaluate(() => window.spoken);
}

for (const pace of ['instant', 'fast']) {
  test(`cards and the result are announced in order at the ${pace} pace`, async ({ page, open }) => {
    await open({ ...CARDS, pace });
    await expect(control(page, 'hit')).toBeEnabled();
    const spoken = await listen(page);
    await press(page, 'hit', 'stand');
    await expect.poll(spoken).toEqual([
      'You got the 2 of spades, making 10.',
      'Hit or stand?',
      'You stood on 10.',
      'The dealer got the 5 of diamonds, making 11.',
      'You won: the dealer went over with 11.',
      'Tally: You +1.',
      'Another hand?',
    ]);
  });
}

test('every line of a round of eight is announced, in the order of the log', async ({ page, open }) => {
  await open({ ...GREED, rules: '{"entryPoints":0}', opponents: Array(7).fill('steady').join() });
  const spoken = await listen(page);
  await press(page, 'roll', 'bank');
  const told = (await page.locator('.log li').allTextContents()).reverse().slice(2);
  expect(told.length).toBeGreaterThan(30);
  expect((await spoken()).filter((line) => !/^(Your throw|Throw again)/.test(line))).toEqual(told);
});

test('the same line twice in a row is spoken twice', async ({ page, open }) => {
  await open(GREED);
  const spoken = await listen(page);
  await press(page, 'show-rules', 'back');
  await press(page, 'show-rules', 'back');
  expect((await spoken()).filter((line) => line === 'Your throw.')).toHaveLength(2);
});

test('in forced colours, whose turn it is, a picked die and a disabled button can be told', async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await open({ ...GREED, preset: 'tavern' });
  const look = (locator) =>
    locator.evaluate((element) => {
      const { borderTopColor, borderTopWidth, borderTopStyle, opacity } = getComputedStyle(element);
      return { borderTopColor, borderTopWidth, borderTopStyle, opacity };
    });
  const expectDifferent = async (one, other) => expect(await look(one)).not.toEqual(await look(other));

  await expectDifferent(control(page, 'roll'), control(page, 'bank'));
  await expectDifferent(page.locator('.racer').first(), page.locator('.racer').last());
  await press(page, 'roll', 'keep');
  await expectDifferent(control(page, 'keep').nth(0), control(page, 'keep').nth(2));
  await page.keyboard.press('Tab');
  const ring = await page.locator('.thrown :focus').evaluate((die) => getComputedStyle(die).outlineColor);
  await expect(page.locator('.app')).toHaveCSS('color', ring);
  await open(CARDS);
  await expectDifferent(page.locator('.holder').first(), page.locator('.holder').last());
});
