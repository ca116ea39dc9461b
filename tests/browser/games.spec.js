// Whole games, by mouse, by touch and by keyboard.

import { expect, test } from './support/fixtures.js';
import { byKeyboard, byMouse, byTouch, control, listenForRecords, playToEnd } from './support/play.js';
import { DESKTOP, PHONE, seatPeople, untilDrawn } from './support/tables.js';

const PICK = { en: 'Pick the dice', zh: '请点选' };
const REMATCH = { en: 'Rematch', zh: '再来一局' };

for (const [how, press, device, lang] of [
  ['mouse on a desktop', byMouse, DESKTOP, 'en'],
  ['touch on a phone', byTouch, PHONE, 'zh'],
  ['keyboard on a desktop', byKeyboard, DESKTOP, 'zh'],
  ['keyboard on a phone', byKeyboard, PHONE, 'en'],
]) {
  test.describe(`by ${how}, in ${lang}`, () => {
    test.use(device);

    /** Plays from the home screen to the end, and gives the one record. */
    async function play(page, open, game, options) {
      await open({ lang, seed: how, ...options });
      await untilDrawn(page);
      const records = await listenForRecords(page);
      const playButton = page.locator(`[data-game="${game}"] [data-action="play"]`);
      await (press === byKeyboard ? playButton.press('Enter') : press(playButton));
      await playToEnd(page, press);
      await expect(control(page, 'again')).toContainText(REMATCH[lang]);
      expect(await records()).toHaveLength(1);
      return (await records())[0];
    }

    test('Greed against two computers', async ({ page, open }) => {
      const record = await play(page, open, 'greed');
      expect(record.players.map((player) => player.computer)).toEqual([undefined, 'timid', 'calculator']);
      const totals = (await page.locator('.racer .points').allTextContents()).map(Number);
      expect(totals.filter((total) => total > 3000)).toHaveLength(1);
      const winner = await page.locator('.racer bdi').nth(totals.indexOf(Math.max(...totals))).textContent();
      await expect(page.locator('.ending h2')).toContainText(winner);
    });

    test('Greed, choosing the dice', async ({ page, open }) => {
      const record = await play(page, open, 'greed', { preset: 'tavern', rules: '{"target":1500}', opponents: 'steady' });
      expect(record.moves.some((move) => move.startsWith('keep'))).toBe(true);
      await expect(page.getByRole('log')).toContainText(PICK[lang]);
    });

    test('Ten and a Half', async ({ page, open }) => {
      const record = await play(page, open, 'ten-and-a-half');
      expect(record.moves.filter((move) => move === 'again')).toHaveLength(9);
      const [won, drawn, lost] = (await page.locator('.racer .standing').textContent()).match(/\d+/g).map(Number);
      expect(won + drawn + lost).toBe(10);
    });
  });
}

test.describe('passing one phone round', () => {
  test.use(PHONE);

  test('three friends play Greed, and a rematch keeps their seats', async ({ page, open }) => {
    await open({ seed: 'friends', rules: '{"target":500}' });
    await seatPeople(page, 'greed', ['Ann', 'Bo', '小明']);
    await byTouch(control(page, 'start'));
    await playToEnd(page, async (button) => {
      const mover = await page.locator('[aria-current="true"] bdi').textContent();
      await expect(page.locator('.referee b')).toContainText(`${mover}: `);
      await byTouch(button);
    });
    await byTouch(control(page, 'again'));
    await expect(page.locator('.racer bdi')).toHaveText(['Ann', 'Bo', '小明']);
    await expect(page.locator('.racer .points')).toHaveText(['0', '0', '0']);
  });

  test('two friends play a hand of Ten and a Half in turn', async ({ page, open }) => {
    await open({ seed: 'b' });
    await seatPeople(page, 'ten-and-a-half', ['Ann', 'Bo']);
    await byTouch(control(page, 'start'));
    for (const name of ['Ann', 'Bo']) {
      await expect(page.locator('.referee b')).toHaveText(`${name}: Hit or stand?`);
      await byMouse(control(page, 'stand'));
    }
    await expect(page.locator('.result .stamp')).toHaveCount(2);
  });
});

test('no die that has left the tray covers one that can be picked', async ({ page, open }) => {
  const coveredDice = () =>
    control(page, 'keep').evaluateAll((buttons) =>
      buttons.filter((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return !button.contains(button.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
      }).length);
  await open({ game: 'greed', preset: 'zilch', rules: '{"target":3000}', opponents: 'timid', seed: 'z', coach: 'off' });
  let shortThrows = 0;
  await playToEnd(page, async (button, action) => {
    if (action === 'keep') {
      expect(await coveredDice()).toBe(0);
      if ((await control(page, 'keep').count()) < 6) shortThrows++;
    }
    await button.click();
  });
  expect(shortThrows).toBeGreaterThan(3);
});
