// Plays as a cautious person would. `table` is a page, a frame or one element's locator.

import { expect } from '@playwright/test';

export const control = (table, action) => table.locator(`[data-action="${action}"]:visible`);

const ENABLED = '[data-action]:not([aria-disabled="true"]):visible';
const KEYS = { roll: '1', hit: '1', bank: '0', stand: '0', again: 'y' };

export const byMouse = (button) => button.click();
export const byTouch = (button) => button.tap();
export const byKeyboard = async (button, action) =>
  button.page().keyboard.press(KEYS[action] ?? (await button.getAttribute('aria-keyshortcuts')).toLowerCase());

/** The actions that a person can take now, once there are any; none when the game is over. */
export async function choices(table) {
  const moves = ['roll', 'bank', 'keep', 'hit', 'stand', 'again'];
  let actions = [];
  await expect
    .poll(async () => {
      const all = await table.locator(ENABLED).evaluateAll((nodes) => nodes.map((node) => node.dataset.action));
      actions = all.filter((action) => moves.includes(action));
      return actions.length;
    }, { intervals: [20], timeout: 60_000 })
    .toBeGreaterThan(0);
  return (await table.locator('.ending').count()) > 0 ? [] : actions;
}

/** Makes one press, and says whether the game was still on. */
export async function move(table, press = byMouse) {
  const actions = await choices(table);
  const action = ['bank', 'stand', 'roll', 'again', 'keep'].find((wanted) => actions.includes(wanted));
  if (action) await press(control(table, action).and(table.locator(ENABLED)).first(), action);
  return Boolean(action);
}

export async function playToEnd(table, press = byMouse) {
  while (await move(table, press));
}

/** Collects the records of `game-over` events, as a host page would. */
export async function listenForRecords(page) {
  await page.evaluate(() => {
    window.records = [];
    document.addEventListener('game-over', (event) => window.records.push(event.detail.record));
  });
  return () => page.evaluate(() => window.records);
}
