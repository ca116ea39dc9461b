// Those of docs/faults.md that need a browser. A paused page's clock moves only when told to.

import { expect, test } from './support/fixtures.js';
import { control, playToEnd } from './support/play.js';
import { SCREENS, show } from './support/screens.js';
import { AWKWARD_NAMES, CARDS, GREED, PHONE, SHORT_GREED, continueRecord, press, savedMoves, seatPeople, untilDrawn } from './support/tables.js';

const FIRST_THROW = ['throw 225253'];
const A_MINUTE = 60_000;

async function openPaused(page, open, options) {
  await page.clock.install();
  await open({ pace: 'normal', coach: 'off', ...options });
  await page.clock.pauseAt(Date.now() + A_MINUTE);
}

/** Leaves the first computer in the middle of its turn. */
async function openComputersTurn(page, open, options) {
  await openPaused(page, open, { ...GREED, ...options });
  await press(page, 'roll');
  await page.clock.runFor(A_MINUTE);
  await press(page, 'bank');
  while (!(await control(page, 'skip').count())) await page.clock.runFor(300);
}

test('a double click makes one move, even at the instant pace', async ({ page, open }) => {
  await open(GREED);
  await control(page, 'roll').dblclick();
  expect(await savedMoves(page)).toEqual(FIRST_THROW);

  await open(CARDS);
  await control(page, 'stand').dblclick();
  await expect(control(page, 'again')).toContainText('Another hand');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a double tap makes one move', async ({ page, context, open }) => {
    await open(GREED);
    await untilDrawn(page);
    const { x, y } = await control(page, 'roll').boundingBox();
    const screen = await context.newCDPSession(page);
    // The taps carry their own times, so that a busy machine cannot draw them apart.
    const start = Date.now() / 1000;
    for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [{ x: x + 20, y: y + 20 }] : [];
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + 0.06 * step });
    }
    await expect(control(page, 'bank')).toBeEnabled();
    expect(await savedMoves(page)).toEqual(FIRST_THROW);
  });
});

for (const key of ['1', 'Enter', 'Space']) {
  test(`holding ${key} makes one move`, async ({ page, open }) => {
    await open(GREED);
    await untilDrawn(page);
    await control(page, 'roll').focus();
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect(await savedMoves(page)).toEqual(FIRST_THROW);
  });
}

test('presses while the dice tumble or a computer plays are dropped, not kept for later', async ({ page, open }) => {
  const drum = async () => {
    for (const action of ['roll', 'bank']) await control(page, action).click({ force: true });
    for (const key of ['1', '0', 'y']) await page.keyboard.press(key);
    await page.clock.runFor(A_MINUTE);
  };
  await openPaused(page, open, GREED);
  await press(page, 'roll');
  await drum();
  expect(await savedMoves(page)).toEqual(FIRST_THROW);

  await press(page, 'bank');
  await page.clock.runFor(1000);
  await expect(control(page, 'skip')).toBeVisible();
  await drum();
  await expect(page.locator('.log').getByText('You threw')).toHaveCount(1);
  await expect(control(page, 'roll')).toContainText('Throw 6 dice');
});

test('leaving mid-turn stops the game, and Continue takes it up', async ({ page, open }) => {
  await openComputersTurn(page, open);
  await press(page, 'back');
  const moves = await savedMoves(page);
  await page.clock.runFor(A_MINUTE);
  expect(await savedMoves(page)).toEqual(moves);
  await press(page, 'continue');
  await page.clock.runFor(A_MINUTE);
  await expect(control(page, 'roll')).toBeEnabled();
});

test('starting afresh mid-turn leaves no timer acting on the new game', async ({ page, open }) => {
  await openComputersTurn(page, open);
  await press(page, 'back', 'play');
  await page.clock.runFor(A_MINUTE);
  await expect(page.locator('.opening')).toBeVisible();
  await expect(control(page, 'roll')).toBeEnabled();
});

test('a tab that sleeps mid-turn plays on when it wakes', async ({ page, open }) => {
  await openComputersTurn(page, open);
  await page.clock.fastForward('30:00');
  await page.clock.runFor(A_MINUTE);
  await expect(control(page, 'roll')).toBeEnabled();
});

test('slow computers can be skipped', async ({ page, open }) => {
  await openComputersTurn(page, open, { pace: 'slow' });
  await page.keyboard.press('s');
  await expect(control(page, 'roll')).toBeEnabled();
});

test('the pace can be changed during their turn', async ({ page, open }) => {
  await openComputersTurn(page, open, { pace: 'slow' });
  await press(page, 'settings');
  await page.getByRole('button', { name: 'Instant' }).click();
  await page.clock.runFor(1000);
  await expect(control(page, 'roll')).toBeEnabled();
});

test('awkward names are shown as typed, and told apart', async ({ page, open }) => {
  await open({ seed: 'a' });
  await seatPeople(page, 'greed', AWKWARD_NAMES);
  await press(page, 'start', 'roll', 'bank', 'roll');
  await expect(page.locator('.racer bdi')).toHaveText([...AWKWARD_NAMES.slice(0, 5), 'Bo #6', 'Bo #7', 'Player 8']);
  await expect(page.locator('.log')).toContainText(`${AWKWARD_NAMES[1].slice(0, 20)}… threw`);
  await expect(page.locator('.app img')).toHaveCount(0);
});

test('a total of four figures leaves the name above it whole', async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open();
  const players = [{}, { computer: 'timid' }, { computer: 'calculator' }];
  const moves = players.flatMap(() => ['throw 1 1 1 2 3 4', 'bank']);
  await continueRecord(page, { game: 'greed', players, rules: {}, moves });
  const name = page.locator('.racer bdi', { hasText: 'Timid' });
  await expect(name).toBeVisible();
  expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

for (const [held, width, height, insets] of [
  ['upright', 375, 812, { top: 50, bottom: 34, left: 0, right: 0 }],
  ['on its side', 812, 375, { top: 0, bottom: 21, left: 50, right: 50 }],
]) {
  test(`on a phone held ${held}, nothing lies under the notch or the home bar`, async ({ page, context, open }) => {
    await page.setViewportSize({ width, height });
    await (await context.newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    for (const name of ['eight players choosing from eight dice', 'fourteen cards among five seats']) {
      await show(page, open, SCREENS[name]);
      const covered = await page.locator('.app :is(h1, button, bdi):visible').evaluateAll((parts, safe) => {
        const isClear = ({ top, bottom, left, right }) =>
          top >= safe.top && left >= safe.left && bottom <= innerHeight - safe.bottom && right <= innerWidth - safe.right;
        return parts.filter((part) => !isClear(part.getBoundingClientRect())).map((part) => part.dataset.action ?? part.textContent);
      }, insets);
      expect.soft(covered, name).toEqual([]);
    }
  });
}

test('Enter and digits that pick Chinese characters, and keys in a text area, press nothing', async ({ page, open }) => {
  await open();
  await press(page, 'setup');
  for (const key of ['Enter', '1', '2', 'Escape']) await control(page, 'name').dispatchEvent('keydown', { key, isComposing: true });
  await expect(control(page, 'start')).toBeVisible();

  await press(page, 'back', 'open-record');
  await control(page, 'paste').pressSequentially('12');
  for (const key of ['Escape', 'Enter']) await page.keyboard.press(key);
  await expect(control(page, 'paste')).toHaveValue('12\n');
});

test("when the browser's storage is full, play goes on and the player is told once", async ({ page, open }) => {
  await open();
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Too large: try half.
      }
    }
  });
  await open(SHORT_GREED);
  await playToEnd(page);
  await expect(page.getByRole('alert')).toHaveText(/blocked or full/);
});

test("what the browser's own parser finds damaged is set aside", async ({ page, open }) => {
  const damaged = { preferences: '{"version":1,"da', 'game:a': '{"version":1,"data":{"record":[]}}', 'game:b': 'null' };
  await open();
  await page.evaluate((all) => Object.entries(all).forEach(([key, text]) => (localStorage[`push-your-luck:${key}`] = text)), damaged);
  await open(GREED);
  await press(page, 'roll');
  await expect(page.getByRole('alert')).toHaveText(/set aside/);
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining(Object.values(damaged)));
});
