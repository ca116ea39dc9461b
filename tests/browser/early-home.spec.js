// Home as index.html shows it before the wasm has arrived.

import { expect, test } from './support/fixtures.js';
import { holdBack } from './support/hosts.js';
import { control } from './support/play.js';
import { GREED, press } from './support/tables.js';

const title = (page) => page.getByRole('heading', { level: 1 });

/** Opens the page with the wasm held back. Gives a function that lets it through and waits for it. */
async function openWithoutWasm(page, url) {
  const release = await holdBack(page, '**/site.wasm*');
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'domcontentloaded' });
  await page.evaluate(() => {
    window.started = new Promise((done) => addEventListener('screen-change', () => done()));
  });
  return async () => {
    release();
    await page.evaluate(() => window.started);
  };
}

for (const [locale, query, heading] of [
  ['en-GB', '', 'Push Your Luck'],
  ['zh-CN', '', '见好就收'],
  ['fr-FR', '', 'Push Your Luck'],
  ['en-GB', '?lang=zh', '见好就收'],
]) {
  test.describe(() => {
    test.use({ locale, viewport: { width: 375, height: 667 } });
    test(`for ${locale} at index.html${query}, it looks just as the wasm then draws it`, async ({ page, site }) => {
      const letWasmIn = await openWithoutWasm(page, site.url + query);
      await expect(title(page)).toHaveText(heading);
      const early = await page.screenshot();
      await letWasmIn();
      expect((await page.screenshot()).equals(early)).toBe(true);
    });
  });
}

test('it needs nothing but index.html', async ({ page, site }) => {
  await page.route('**/site.js*', () => {});
  await page.goto(site.url, { waitUntil: 'commit' });
  await expect(control(page, 'play')).toHaveCount(2);
  await expect(page.locator('.app')).toHaveCSS('display', 'flex');
});

test('the latest press is kept, and is marked while it waits', async ({ page, site }) => {
  const letWasmIn = await openWithoutWasm(page, site.url);
  await control(page, 'play').first().click();
  await control(page, 'play').last().click();
  await expect(page.locator('[data-game="ten-and-a-half"] [aria-busy="true"]')).toBeVisible();
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(1);
  await letWasmIn();
  await expect(page.locator('.table')).toBeVisible();
  await expect(title(page)).toHaveText('Ten and a Half');
});

test('a click is kept when the wasm arrives in the middle of it', async ({ page, site }) => {
  const letWasmIn = await openWithoutWasm(page, site.url);
  await control(page, 'play').first().hover();
  await page.mouse.down();
  await letWasmIn();
  await page.mouse.up();
  await expect(control(page, 'roll')).toBeVisible();
});

test('the focus stays on its button', async ({ page, site }) => {
  const letWasmIn = await openWithoutWasm(page, site.url);
  await control(page, 'play').last().focus();
  await letWasmIn();
  await expect(control(page, 'play').last()).toBeFocused();
});

test('it is in the language that the player chose last time', async ({ page, site, open }) => {
  await open();
  await press(page, 'language');
  await openWithoutWasm(page, site.url);
  await expect(title(page)).toHaveText('见好就收');
});

test('it is not shown where the address may lead elsewhere', async ({ page, site }) => {
  for (const address of ['?game=greed', '?view=rules', '#/setup/greed', '?lang=klingon']) {
    await openWithoutWasm(page, site.url + address);
    await expect(page.getByText('Setting the table'), address).toBeVisible();
    await expect(control(page, 'play')).toHaveCount(0);
  }
});

test('it is not shown where an unfinished game would move its buttons', async ({ page, site, open }) => {
  await open(GREED);
  await press(page, 'roll');
  await openWithoutWasm(page, site.url);
  await expect(page.getByText('Setting the table')).toBeVisible();
  await expect(control(page, 'play')).toHaveCount(0);
});
