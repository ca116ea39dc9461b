// Tables that the tests share: options for short games, and positions that luck would seldom bring.

import { choices, control, move } from './play.js';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The first throw of this seed is 2 2 5 2 5 3, which gets a player in with 300. */
export const GREED = { game: 'greed', seed: 'a' };
/** The first hand of this seed is an 8 against a 6. The player's next card is a 2, and the dealer's a 5. */
export const CARDS = { game: 'ten-and-a-half', seed: 'b' };
export const SHORT_GREED = { ...GREED, rules: '{"target":500}' };

export const AWKWARD_NAMES = [
  'Wolfeschlegelsteinhausenbergerdorff'.repeat(2),
  '<b>Ann</b><img src=x>',
  'مريم بنت عبد الله',
  '👩‍👩‍👧‍👦🎲🎲🎲🎲🎲🎲🎲🎲',
  '爱新觉罗·努尔哈赤的第十四个儿子',
  'Bo',
  'Bo',
  '',
];

/** Chromium ignores keys and touches until it has drawn the page. */
export const untilDrawn = (page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

export async function press(page, ...actions) {
  for (const action of actions) await control(page, action).first().click();
}

export async function playUntil(page, action) {
  while (!(await choices(page)).includes(action)) {
    if (!(await move(page))) throw new Error(`the game ended before ${action} was offered`);
  }
}

/** Who is picked for each seat of a game's menu. */
export const seated = (page) => page.locator('.kinds [aria-pressed="true"]').evaluateAll((faces) => faces.map((face) => face.ariaLabel));

/** From home, fills a game's menu with people. */
export async function seatPeople(page, game, names) {
  await page.locator(`[data-game="${game}"] [data-action="setup"]`).click();
  for (const [seat, name] of names.entries()) {
    if ((await page.locator('.seat').count()) === seat) await press(page, 'add-seat');
    await control(page.locator('.seat').nth(seat), 'kind').first().click();
    await control(page, 'name').nth(seat).fill(name);
  }
}

/** From home, continues a saved game that has this record. */
export async function continueRecord(page, record) {
  const data = { origin: '', savedAt: Date.now(), seed: 'a', number: 1, record: { version: 1, ...record } };
  await page.evaluate((text) => {
    localStorage.clear();
    sessionStorage.clear();
    localStorage.setItem('push-your-luck:game:given', text);
  }, JSON.stringify({ version: 1, data }));
  await page.reload();
  await press(page, 'continue');
}

/** The moves of the one unfinished game. */
export const savedMoves = (page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith('push-your-luck:game:'));
    return key ? JSON.parse(localStorage[key]).data.record.moves : [];
  });

/** The `data-action` of the focused control, else the focused element's tag. */
export const focused = (page) =>
  page.evaluate(() => {
    const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
    return element.dataset.action ?? element.localName;
  });
