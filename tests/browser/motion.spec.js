// A piece travels from where it was to where it now is.

import { expect, test } from './support/fixtures.js';
import { control } from './support/play.js';
import { DESKTOP, GREED, PHONE, press } from './support/tables.js';

/** Throws 2 2 5 2 5 3, picks the second 5, and waits until the dice lie still. */
async function pickSecondFive(page, open, pace) {
  await open({ ...GREED, preset: 'tavern', coach: 'off', pace });
  await press(page, 'roll');
  await control(page, 'keep').nth(4).click();
  await page.locator('.felt').evaluate((felt) => Promise.all(felt.getAnimations({ subtree: true }).map((it) => it.finished)));
}

/** Keeps the picked die. Gives where it lay, and where it is at the start, middle and end of its way. */
const keep = (page) =>
  control(page, 'roll').evaluate((button) => {
    const root = button.getRootNode();
    const place = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, width };
    };
    const thrown = root.querySelector('.thrown[data-picked=true] .spot');
    const [id, lay] = [thrown.dataset.piece, place(thrown)];
    button.click();

    const kept = root.querySelector(`.aside [data-piece="${id}"]`);
    const [animation] = kept.getAnimations();
    const ms = animation?.effect.getTiming().duration ?? 0;
    const [start, middle, end] = [0, 0.5, 1].map((share) => {
      if (animation) animation.currentTime = share * ms;
      return place(kept);
    });
    return { lay, start, middle, end, ms, tray: place(root.querySelector('.aside')) };
  });

function expectSamePlace(found, wanted) {
  for (const key of ['x', 'y', 'width']) expect(Math.abs(found[key] - wanted[key]), key).toBeLessThan(1.5);
}

for (const [name, device] of [['phone', PHONE], ['desktop', DESKTOP]]) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test('the picked die travels from its place to the tray', async ({ page, open }) => {
      await pickSecondFive(page, open, 'normal');
      const { lay, start, middle, end, tray } = await keep(page);
      expectSamePlace(start, lay);
      expectSamePlace(middle, { x: (lay.x + end.x) / 2, y: (lay.y + end.y) / 2, width: (lay.width + end.width) / 2 });
      expect(end.x).toBeCloseTo(tray.x, 0);
      expect(lay.y - end.y).toBeGreaterThan(50);
    });
  });
}

test('a die starts from its place in a game that the page has scaled', async ({ page, open }) => {
  await pickSecondFive(page, open, 'normal');
  await page.locator('push-your-luck').evaluate((game) => game.style.setProperty('scale', '0.6'));
  const { lay, start } = await keep(page);
  expectSamePlace(start, lay);
});

for (const [pace, reducedMotion, ms] of [
  ['fast', 'no-preference', 150],
  ['normal', 'reduce', 0],
]) {
  test(`at the ${pace} pace with motion set to ${reducedMotion}, the way takes ${ms} ms`, async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion });
    await pickSecondFive(page, open, pace);
    expect((await keep(page)).ms).toBe(ms);
  });
}

test('a redraw that moves no die starts no motion', async ({ page, open }) => {
  await pickSecondFive(page, open, 'normal');
  const moving = await control(page, 'keep').nth(2).evaluate((button) => {
    button.click();
    return [...button.getRootNode().querySelectorAll('.spot, .kept')].flatMap((die) => die.getAnimations()).length;
  });
  expect(moving).toBe(0);
});
