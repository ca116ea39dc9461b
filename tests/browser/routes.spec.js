// The browser's own Back, Forward and reload. tests/app has the same for every route, without a browser.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, hostPage, query, tag, test } from './support/hosts.js';
import { choices, control, listenForRecords, playToEnd } from './support/play.js';
import { DIST } from './support/server.js';
import { SHORT_GREED, playUntil, press } from './support/tables.js';

const SHORT = { ...SHORT_GREED, opponents: 'timid', coach: 'off', pace: 'instant' };

const title = (game) => game.locator('.app h1');
const button = (game, name) => game.getByRole('button', { name, exact: true });
const log = (game) => game.locator('.log li');

/** Plays to the first choice, and gives the table's log. */
async function playSome(game) {
  await playUntil(game, 'bank');
  return log(game).allTextContents();
}

/** Finishes the game, and gives the link that this action of Share offers. */
async function sharedLink(page, action) {
  await playToEnd(page);
  await press(page, 'share', action);
  return page.locator('.app textarea').inputValue();
}

const OWN_PAGES = {
  'the site': (site) => site.url,
  'index.html from file://': () => pathToFileURL(join(DIST, 'index.html')).href,
  'the single file': () => pathToFileURL(join(DIST, 'push-your-luck.html')).href,
};

for (const [name, addressOf] of Object.entries(OWN_PAGES)) {
  test.describe(name, () => {
    test('Back closes a panel, then a screen, and Forward opens the screen again', async ({ page, site }) => {
      await page.goto(addressOf(site) + query({ seed: 'a', coach: 'off', pace: 'instant' }));
      await press(page, 'play');
      const lines = await playSome(page);
      await press(page, 'show-rules', 'settings');
      await page.goBack();
      await expect(control(page, 'close-settings')).toHaveCount(0);
      await expect(control(page, 'close-rules')).toBeVisible();
      await page.reload();
      await expect(control(page, 'close-rules')).toBeVisible();
      await page.goBack();
      await expect(log(page)).toHaveText(lines);
      await page.goBack();
      await expect(control(page, 'continue')).toBeVisible();
      await page.goForward();
      await expect(log(page)).toHaveText(lines);
    });

    test('what the page closes itself leaves nothing for Back, even in haste', async ({ page, site }) => {
      await page.goto(addressOf(site));
      await press(page, 'setup');
      await expect(control(page, 'start')).toBeVisible();
      await page.locator('.app').evaluate((app) => {
        for (const action of ['settings', 'back', 'profiles', 'settings']) {
          app.querySelector(`[data-action="${action}"]`).click();
        }
      });
      await expect(page).toHaveURL(/#\/profiles$/);
      await page.goBack();
      await expect(control(page, 'close-settings')).toHaveCount(0);
      await expect(title(page)).toHaveText('Profiles');
      await page.goBack();
      await expect(control(page, 'today')).toBeVisible();
      await page.goBack();
      await expect(page).toHaveURL('about:blank');
    });

    test('a reload keeps a rematch, the language and a review', async ({ page, site }) => {
      await page.goto(addressOf(site) + query({ ...SHORT, lang: 'en' }));
      await playToEnd(page);
      await press(page, 'again', 'language');
      await page.reload();
      await expect(title(page)).toHaveText('贪婪骰子');
      const records = await listenForRecords(page);
      await playToEnd(page);
      expect(await records()).toMatchObject([{ number: 2 }]);
      await press(page, 'language', 'review');
      await page.reload();
      await expect(title(page)).toHaveText('Review');
      await page.goBack();
      await expect(page.locator('.ending')).toBeVisible();
    });

    test("a typed route leads to a class's screens, whose tabs outlast a reload", async ({ page, site }) => {
      await page.goto(addressOf(site));
      await press(page, 'setup', 'back');
      await expect(page).toHaveURL(addressOf(site));
      for (const [route, tab] of [
        ['lab/ten-and-a-half/odds', 'Tournament'],
        ['teach', 'Mark hand-ins'],
      ]) {
        await page.goto(`${addressOf(site)}#/${route}`);
        await button(page, tab).click();
        await page.reload();
        await expect(button(page, tab)).toHaveAttribute('aria-pressed', 'true');
      }
      // The press put Home beneath the typed route.
      await page.goBack();
      await expect(control(page, 'play')).toHaveCount(2);
      await page.goBack();
      await expect(button(page, 'Tournament')).toHaveAttribute('aria-pressed', 'true');
    });
  });
}

test("a challenge's dice do not follow the player home", async ({ page, open }) => {
  await open(SHORT);
  await page.goto(`${await sharedLink(page, 'challenge')}&pace=instant&coach=off`);
  await press(page, 'accept');
  await playToEnd(page);
  await button(page, 'Leave').click();
  await press(page, 'back', 'play');
  await expect(control(page, 'roll')).toBeVisible();
  await expect(page.locator('.screen')).not.toContainText('Same luck');
  expect(page.url()).not.toContain('seed');
});

test("a family's link opens the family's rules after another game", async ({ page, open }) => {
  const family = { game: 'greed', preset: 'family', coach: 'off' };
  await open(family);
  await press(page, 'back', 'setup', 'house-rules');
  await button(page, 'Tavern').click();
  await press(page, 'done', 'start', 'roll');
  await open(family);
  await press(page, 'show-rules');
  await expect(page.locator('.screen')).toContainText('Family');
});

test('a replay, even one that was encoded twice, does not come back over a later game', async ({ page, open }) => {
  await open(SHORT);
  const link = await sharedLink(page, 'replay-link');
  await page.goto(link.replace('#replay=', '#replay%3D'));
  await expect(title(page)).toHaveText('Review');
  await press(page, 'back', 'play');
  await choices(page);
  await page.reload();
  await expect(title(page)).toHaveText('Greed');
  await expect(control(page, 'roll')).toBeVisible();
});

test("an assignment's link that went through mail is graded, and no typed route leads out", async ({ page, site }) => {
  const link = `${site.url}?game=greed&amp;preset=farkle&amp;graded=30。`;
  for (const route of ['', '#/lab/greed/best', '#/teach', '#/setup/greed']) {
    await page.goto(link + route);
    await expect(page).toHaveURL(/#\/graded$/);
    await expect(title(page)).toHaveText('0/30 choices');
  }
});

test('a misspelt view is told every view', async ({ page, open }) => {
  await open({ view: 'labs' });
  await expect(page.getByRole('alert')).toContainText('play, rules, lab, teach');
});

for (const [name, html, gameOf] of [
  ['an embedded element', tag(SHORT), (page) => page],
  [
    'a framed page',
    `<iframe title="Game" width="900" height="700" src="index.html${query(SHORT)}"></iframe>`,
    (page) => page.frameLocator('iframe'),
  ],
]) {
  test(`${name} keeps its screens through a reload, and leaves its host's history alone`, async ({ page, site }) => {
    const [address, game] = [site.add('lesson.html', hostPage(html)), gameOf(page)];
    await page.goto(address);
    const entries = await page.evaluate(() => history.length);
    const lines = await playSome(game);
    await press(game, 'show-rules', 'settings');
    await page.reload();
    await press(game, 'close-rules');
    await expect(log(game)).toHaveText(lines);
    await press(game, 'back', 'profiles');
    await page.reload();
    await expect(title(game)).toHaveText('Profiles');
    expect(await page.evaluate(() => [location.href, history.length, history.state])).toEqual([address, entries, null]);
    await page.goBack();
    await expect(page).toHaveURL('about:blank');
  });
}

test('a field shows its value when it is first drawn, and after a reload', async ({ page, open }) => {
  await open({ view: 'lab', game: 'greed', preset: 'tavern' });
  await expect(control(page, 'preset')).toHaveValue('tavern');
  await page.reload();
  await expect(control(page, 'preset')).toHaveValue('tavern');
});
