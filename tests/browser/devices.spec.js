// Other people's keyboards, screens and browsers.

import { expect, test } from './support/fixtures.js';
import { control, playToEnd } from './support/play.js';
import { CARDS, GREED, PHONE, press, savedMoves, untilDrawn } from './support/tables.js';

test('shortcuts work on a French and a Russian keyboard', async ({ page, open }) => {
  await open({ ...GREED, preset: 'tavern' });
  await untilDrawn(page);
  await control(page, 'roll').dispatchEvent('keydown', { key: '!', code: 'Digit1', shiftKey: true });
  expect(await savedMoves(page)).toEqual([]);
  await control(page, 'roll').dispatchEvent('keydown', { key: '&', code: 'Digit1' });
  const third = page.locator('[aria-keyshortcuts="D"]');
  await third.dispatchEvent('keydown', { key: 'в', code: 'KeyD' });
  await expect(third).toHaveAttribute('aria-pressed', 'true');
});

// Where the device prefers light, Chromium darkens by force whatever a page says.
test('forced dark mode leaves the table its colours', async ({ playwright, launchOptions, page, open }) => {
  await open({ ...GREED, preset: 'tavern' });
  const picture = async (isForced) => {
    const args = [`--blink-settings=forceDarkModeEnabled=${isForced}`];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const table = await browser.newPage({ colorScheme: 'dark', reducedMotion: 'reduce' });
    await table.goto(page.url());
    await press(table, 'roll');
    await table.locator('[aria-keyshortcuts="D"]').click();
    const shot = await table.screenshot({ animations: 'disabled' });
    await browser.close();
    return shot;
  };
  const [plain, forced] = [await picture(false), await picture(true)];
  expect(forced.equals(plain)).toBe(true);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  /** Touches a spot at each of `times`, in seconds. Each click has a `detail` of 1, as in Safari. */
  async function touch(page, button, times) {
    await untilDrawn(page);
    await page.evaluate(() => Object.defineProperty(UIEvent.prototype, 'detail', { value: 1 }));
    const { x, y } = await button.boundingBox();
    const [screen, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
    for (const time of times) {
      const touchPoints = [{ x: x + 20, y: y + 20 }];
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp: start + time });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: start + time + 0.03 });
    }
    await untilDrawn(page);
  }

  for (const [gap, moves] of [[150, 'one move'], [600, 'two moves']]) {
    test(`two touches ${gap} ms apart make ${moves}`, async ({ page, open }) => {
      await open(GREED);
      await touch(page, control(page, 'roll'), [0, gap / 1000]);
      await expect.poll(async () => (await savedMoves(page)).includes('roll')).toBe(moves === 'two moves');
      expect((await savedMoves(page))[0]).toBe('throw 225253');
    });
  }
});

test.describe('in an app that ignores downloads', () => {
  async function saveRecord(page, open, shareSheet) {
    await page.addInitScript((refusal) => {
      HTMLAnchorElement.prototype.click = () => {};
      navigator.canShare = refusal === undefined ? undefined : () => true;
      navigator.share = async ({ files }) => {
        window.shared = await files[0].text();
        if (refusal) throw new DOMException('', refusal);
      };
    }, shareSheet?.refusal);
    await open(CARDS);
    await playToEnd(page);
    await press(page, 'review', 'share', 'save-record');
    await expect(page.locator('.offer textarea')).toHaveValue(/"moves"/);
  }

  test('the text is there to copy', async ({ page, open }) => {
    await saveRecord(page, open);
    await expect(control(page, 'share-file')).toHaveCount(0);
  });

  test("a lesson's file leaves a link to the same form", async ({ page, open }) => {
    await open({ view: 'teach', preset: 'tavern', seed: 'week 3' });
    await press(page, 'save-file');
    await expect(page.locator('.offer')).toContainText('Open this link in a browser');
    const link = new URL(await page.locator('.offer textarea').inputValue());
    expect(Object.fromEntries(link.searchParams)).toMatchObject({ view: 'teach', preset: 'tavern', seed: 'week 3' });
  });

  for (const [refusal, alerts] of [['', 0], ['AbortError', 0], ['NotAllowedError', 1]]) {
    test(`the share sheet gets the file, and answers "${refusal}"`, async ({ page, open }) => {
      await saveRecord(page, open, { refusal });
      await press(page, 'share-file');
      await expect.poll(() => page.evaluate(() => window.shared)).toBe(await page.locator('.offer textarea').inputValue());
      await expect(page.getByRole('alert').filter({ hasText: 'would not share' })).toHaveCount(alerts);
    });
  }
});
