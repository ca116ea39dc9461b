// A throw as it is seen and touched, and the picture of a verdict.

import { readFile } from 'node:fs/promises';
import { installClock, stopTime } from './support/film.js';
import { expect, test } from './support/fixtures.js';
import { control, playToEnd } from './support/play.js';
import { CARDS, GREED, PHONE, SHORT_GREED, press, savedMoves } from './support/tables.js';

test.use(PHONE);
test.beforeEach(({ page }) => installClock(page));

const STEP_MS = 100;

/** Makes each move in turn, and gives every property that was animated meanwhile. */
async function animatedProperties(page, actions) {
  const advance = await stopTime(page);
  const found = new Set();
  for (const action of actions) {
    await control(page, action).dispatchEvent('click');
    for (let time = 0; time < 3000; time += STEP_MS) {
      await advance(STEP_MS);
      const frames = await page.locator('.app').evaluate((app) => app.getAnimations({ subtree: true }).flatMap((it) => it.effect.getKeyframes()));
      for (const name of frames.flatMap(Object.keys)) found.add(name);
    }
  }
  for (const timing of ['offset', 'computedOffset', 'easing', 'composite']) found.delete(timing);
  return [...found].sort();
}

for (const [name, options, actions] of [
  ['three 1s and a bust', { ...GREED, seed: 's62' }, ['roll', 'roll']],
  ['a hand of cards', CARDS, ['hit', 'stand', 'again']],
]) {
  for (const [reducedMotion, wanted] of [
    ['no-preference', ['opacity', 'scale', 'transform', 'translate']],
    ['reduce', ['opacity']],
  ]) {
    test(`with motion set to ${reducedMotion}, ${name} animate only ${wanted.join(', ')}`, async ({ page, open }) => {
      await page.emulateMedia({ reducedMotion });
      await open({ ...options, pace: 'normal', coach: 'off' });
      await expect(control(page, actions[0])).toBeEnabled();
      expect(await animatedProperties(page, actions)).toEqual(wanted);
    });
  }
}

test('a touch on a button while the dice fly lands them, and makes no move', async ({ page, open }) => {
  await open({ ...GREED, pace: 'normal' });
  await stopTime(page);
  await control(page, 'roll').dispatchEvent('click');
  await expect(page.locator('.felt')).toHaveAttribute('data-stage', 'air');
  expect(await savedMoves(page)).toEqual(['throw 225253']);
  const { x, y } = await control(page, 'bank').boundingBox();
  // The last of these comes just after Bank has woken.
  for (let touches = 0; touches < 6; touches++) await page.touchscreen.tap(x + 20, y + 20);
  await expect(control(page, 'bank')).toBeEnabled();
  expect(await savedMoves(page)).toEqual(['throw 225253']);
});

test.describe('the picture of a verdict', () => {
  async function sharePicture(page, open) {
    await open({ ...SHORT_GREED, opponents: 'timid' });
    await playToEnd(page);
    await press(page, 'share', 'share-picture');
  }

  test('goes to the share sheet with a link', async ({ page, open }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file], ...words }) => {
        const { width, height } = await createImageBitmap(file);
        window.shared = { words: Object.values(words).join(), width, height };
      };
    });
    await sharePicture(page, open);
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ words: expect.stringContaining('replay='), width: 1200, height: 630 });
  });

  test('is downloaded where there is no share sheet', async ({ page, open }) => {
    const [download] = await Promise.all([page.waitForEvent('download'), sharePicture(page, open)]);
    expect((await readFile(await download.path())).toString('latin1', 1, 4)).toBe('PNG');
  });
});
