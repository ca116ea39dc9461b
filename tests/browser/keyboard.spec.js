// The course's keys, the focus, and typing that is not a game key.

import { expect, test } from './support/fixtures.js';
import { byKeyboard, control, move, playToEnd } from './support/play.js';
import { CARDS, GREED, PHONE, SHORT_GREED, focused, press, savedMoves, seated, untilDrawn } from './support/tables.js';

async function type(page, ...keys) {
  await untilDrawn(page);
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page, action) {
  for (let presses = 0; (await focused(page)) !== action; presses++) {
    expect(presses, `Tab never reaches ${action}`).toBeLessThan(60);
    await type(page, 'Tab');
  }
}

test('on a menu 2 shows the instructions and 1 starts; then 1 throws and 0 banks', async ({ page, open }) => {
  await open({ seed: 'a' });
  await tabTo(page, 'setup');
  await type(page, 'Enter', '2');
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
  await type(page, 'Escape', '1', '1');
  await expect(control(page, 'roll')).toHaveText('Throw 1 die1');
  await expect(control(page, 'bank').locator('kbd:visible')).toHaveText('0');
  await type(page, '0');
  await expect(page.locator('.racer .points').first()).toHaveText('300');
});

for (const [again, leave] of [['y', 'n'], ['Y', 'Escape']]) {
  test(`1 hits, 0 stands, ${again} deals again and ${leave} leaves`, async ({ page, open }) => {
    await open(CARDS);
    await type(page, '1', '0', 'x', again);
    await expect(page.getByText('Hand 2 of 10')).toBeVisible();
    await type(page, '0', leave);
    await expect(page.locator('.ending')).toContainText('Thanks for playing');
    await type(page, leave);
    await expect(control(page, 'play')).toHaveCount(2);
  });
}

test('Escape closes the settings or the log, and does not leave the table with them', async ({ page, open }) => {
  await page.setViewportSize(PHONE.viewport);
  await open(CARDS);
  await press(page, 'stand');
  for (const panel of ['settings', 'log']) {
    await press(page, panel);
    await type(page, 'Escape');
    await expect(control(page, panel)).toHaveAttribute('aria-expanded', 'false');
    await expect(control(page, 'again')).toContainText('Another hand');
  }
});

test('dice are chosen with Tab and Space as well as by their letters', async ({ page, open }) => {
  await open({ ...GREED, preset: 'tavern' });
  await tabTo(page, 'roll');
  await type(page, 'Enter');
  await tabTo(page, 'keep');
  await type(page, 'Space', 'Tab', 'Space', 'f');
  await expect(control(page, 'bank')).toContainText('Bank 200');
});

test('with shortcut keys off, letters and digits do nothing, after a reload too', async ({ page, open }) => {
  await open(GREED);
  await press(page, 'settings');
  await page.getByRole('group', { name: 'Shortcut keys' }).getByRole('button', { name: 'Off' }).click();
  await page.reload();
  await expect(control(page, 'roll')).toHaveText('Throw 6 dice', { useInnerText: true });
  await type(page, '1');
  expect(await savedMoves(page)).toEqual([]);
  await type(page, 'Escape');
  await expect(control(page, 'play')).toHaveCount(2);
});

test('going back returns to the control that led away, as far down the page as it was', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open({ ...GREED, opponents: 'master' });
  await playToEnd(page);
  await type(page, 'r');
  const retry = control(page, 'retry').last();
  await retry.focus();
  await untilDrawn(page);
  const left = await page.evaluate(() => scrollY);
  expect(left).toBeGreaterThan(568);

  await type(page, 'Enter');
  await expect(page.locator('.retry')).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await type(page, 'Escape');
  await expect(retry).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(left);
  await type(page, 'Escape');
  await expect(control(page, 'review')).toBeFocused();
});

test.describe('without a keyboard', () => {
  test.use(PHONE);
  test('no keys are shown', async ({ page, open }) => {
    await open(GREED);
    await expect(control(page, 'roll').locator('kbd')).toBeHidden();
  });
});

test('the focus stays on a control through whole games', async ({ page, open }) => {
  for (const options of [{ ...SHORT_GREED, preset: 'tavern' }, CARDS]) {
    await open(options);
    await control(page, options.game === 'greed' ? 'roll' : 'hit').focus();
    while (await move(page, byKeyboard)) expect(['roll', 'hit', 'again']).toContain(await focused(page));
  }
});

test('the focus follows a seat that moves, and survives one that is removed', async ({ page, open }) => {
  await open();
  await press(page, 'setup');
  await control(page, 'move-up').last().press('Enter');
  await type(page, 'Enter');
  expect(await seated(page)).toEqual(['Calculator', 'Person', 'Timid']);
  await control(page, 'remove').last().press('Enter');
  await expect(page.locator('.kinds [aria-pressed="true"]').last()).toBeFocused();
});

test('the focus goes to the Undo of the game that was just discarded', async ({ page, open }) => {
  await open({ seed: 'a' });
  for (let games = 0; games < 2; games++) await press(page, 'play', 'roll', 'back');
  await control(page, 'discard').last().press('Enter');
  await control(page, 'discard').press('Enter');
  await expect(control(page, 'restore').first()).toBeFocused();
});

test('a focused field is never under the buttons at the foot of the page', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open();
  await press(page, 'setup', 'house-rules');
  await page.getByLabel('Target score').fill('1');
  while ((await focused(page)) === 'edit') {
    const [field, buttons] = await Promise.all(['.app :focus', '.page-buttons'].map((part) => page.locator(part).boundingBox()));
    expect(field.y + field.height / 2).toBeLessThan(buttons.y);
    await type(page, 'Tab');
  }
});

test('keys in a text field, and a Chinese name being composed, are not game keys', async ({ page, context, open }) => {
  await open();
  await press(page, 'setup');
  const name = control(page, 'name');
  await name.pressSequentially('12');
  await type(page, 'Escape', 'Enter');

  const ime = await context.newCDPSession(page);
  for (const text of ['x', 'xi', 'xiao']) {
    await ime.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await ime.send('Input.insertText', { text: '小明' });
  await type(page, 'Home', 'y', 'n');
  await expect(name).toHaveValue('yn12小明');
});

test('a digit during composition, or with a modifier, makes no move', async ({ page, open }) => {
  await open(GREED);
  for (const held of ['isComposing', 'ctrlKey', 'metaKey', 'altKey']) {
    await control(page, 'roll').dispatchEvent('keydown', { key: '1', [held]: true });
  }
  expect(await savedMoves(page)).toEqual([]);
  await control(page, 'roll').dispatchEvent('keydown', { key: '１' });
  expect(await savedMoves(page)).toHaveLength(1);
});
