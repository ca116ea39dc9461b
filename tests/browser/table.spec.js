// What happens around a game: reloads, the rules, the editor, options and the event at the end.

import { expect, test } from './support/fixtures.js';
import { control, listenForRecords, playToEnd } from './support/play.js';
import { CARDS, GREED, SHORT_GREED, playUntil, press } from './support/tables.js';

const board = (page) => page.locator('.board-place').ariaSnapshot();

for (const [game, choice] of [['greed', 'bank'], ['ten-and-a-half', 'stand']]) {
  test(`an unseeded game of ${game} is the same after a reload and after the rules`, async ({ page, open }) => {
    await open({ game, rules: game === 'greed' ? '{"target":20000}' : '' });
    await playUntil(page, choice);
    const before = await board(page);

    await page.reload();
    await expect(control(page, choice)).toBeEnabled();
    expect(await board(page)).toBe(before);

    await press(page, 'show-rules');
    await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
    await press(page, 'close-rules');
    expect(await board(page)).toBe(before);
  });
}

test('the language switches mid-game, and the page says which it is', async ({ page, open }) => {
  await open(GREED);
  await press(page, 'roll', 'language');
  await expect(control(page, 'bank')).toContainText('收手，记 300 分');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
});

test('the editor explains a refusal, and its link opens the same rules', async ({ page, context, open }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open();
  await press(page, 'setup', 'house-rules');
  await page.getByRole('button', { name: 'Tavern' }).click();
  const target = page.getByLabel('Target score');
  await target.fill('4025');
  await expect(target).toHaveAccessibleDescription('Use a multiple of 50 from 500 to 20000.');
  await expect(control(page, 'done')).toBeDisabled();

  await target.fill('');
  await target.pressSequentially('２,５00');
  await page.getByLabel('one last turn').check();
  await page.getByLabel('Getting in').selectOption('turn');
  await press(page, 'copy-link');
  await expect(page.getByText('Copied to the clipboard.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await press(page, 'close-offer', 'done', 'rules');
  const rules = await page.locator('.screen').innerText();
  expect(rules).toContain('Once someone has 2500 or more');
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await press(page, 'show-rules');
  expect(await page.locator('.screen').innerText()).toBe(rules);
});

test('a bad option is named in an alert, and one press plays with the default', async ({ page, open }) => {
  await open({ game: ' GREED ', rules: '{"target":"<b>lots</b>"}', opponents: '<i>me</i>', utm_source: 'chat' });
  await expect(page.getByRole('alert')).toContainText('“target”: Use a multiple of 50');
  await expect(page.getByRole('alert')).toContainText('“opponents” cannot be “<i>me</i>”');
  await press(page, 'use-defaults');
  await expect(page.locator('.racer bdi')).toHaveText(['You', 'Timid', 'Calculator']);
});

test('a seed is trimmed and composed', async ({ page, open }) => {
  const firstThrow = async (seed) => {
    await open({ ...GREED, seed });
    await press(page, 'roll');
    const said = await page.getByRole('log').getByText('You threw').first().textContent();
    await page.evaluate(() => localStorage.clear());
    return said;
  };
  const clean = await firstThrow('caf\u00e9');
  expect(await firstThrow(' cafe\u0301 ')).toBe(clean);
  expect(await firstThrow('cafe')).not.toBe(clean);
});

test('game-over reaches the page once a game, with its record', async ({ page, open }) => {
  await open(SHORT_GREED);
  const records = await listenForRecords(page);
  await playToEnd(page);
  await press(page, 'show-rules', 'back', 'language', 'again');
  await playToEnd(page);
  const game = { version: 1, game: 'greed', rules: { target: 500 }, seed: 'a' };
  expect(await records()).toMatchObject([{ ...game, number: 1 }, { ...game, number: 2 }]);
  expect((await records())[0].moves[0]).toBe('throw 225253');
});

test('leaving Ten and a Half early is game-over too', async ({ page, open }) => {
  await open(CARDS);
  const records = await listenForRecords(page);
  await press(page, 'hit', 'stand', 'leave');
  await expect(page.locator('.racer')).toContainText('1 won, 0 drawn, 0 lost');
  expect((await records()).map((record) => record.moves.at(-1))).toEqual(['leave']);
});

test("the browser's Back goes back a screen, and straight back from a page that a link opened", async ({ page, open }) => {
  await open();
  await press(page, 'setup', 'house-rules');
  await page.goBack();
  await expect(control(page, 'start')).toBeVisible();

  await open({ view: 'teach' });
  await page.getByLabel('Seed').fill('week 1');
  await page.getByRole('link', { name: 'Lab' }).click();
  await expect(page.getByRole('heading', { name: 'Lab' })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel('Seed')).toHaveValue('week 1');
});
