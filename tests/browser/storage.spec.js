// The real IndexedDB: the move from version 1, other tabs, refusals, a long history and solved tables.

import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.js';
import { databaseKeys, localKinds, longProfile } from './support/history.js';
import { choose, fillStorage, fixture } from './support/keeping.js';
import { control, playToEnd } from './support/play.js';
import { SHORT_GREED } from './support/tables.js';

const QUICK = { game: 'greed', rules: '{"target":500}', opponents: 'timid', coach: 'off', lang: 'en' };
const OLD_PROFILES = [/Guest\s*1 game/, /Ann\s*4 games/];

async function showProfiles(page, site) {
  await page.goto(`${site.url}?lang=en`);
  await control(page, 'profiles').click();
  return control(page, 'profile');
}

/** A page on the same origin that runs none of our code. */
async function blankTab(context, site) {
  const tab = await context.newPage();
  await tab.goto(site.add('blank.html', '<!doctype html><title>Blank</title>'));
  return tab;
}

test('the history of version 1 moves to the database, under the keys of the samples', async ({ page, context, site }) => {
  const old = await blankTab(context, site);
  for (const file of ['storage.json', 'gradebook.json', 'course.json', 'lab.json']) await fillStorage(old, file);
  await expect(await showProfiles(page, site)).toHaveText(OLD_PROFILES);
  await expect.poll(() => localKinds(page)).toEqual(['assignment', 'game', 'hosted-address', 'lab', 'person', 'preferences']);
  expect(await databaseKeys(page)).toEqual(Object.keys(JSON.parse(fixture('database.json', 'v2'))));

  await control(page, 'profile').last().click();
  await expect(page.locator('.profile-figures')).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent('download'), control(page, 'export').click()]);
  // By now a review may have added its findings, and rounded an accuracy differently.
  const nearly = (key, value) => (key === 'accuracy' && value !== null ? expect.closeTo(value, 3) : value);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8'))).toMatchObject(JSON.parse(fixture('profile.json', 'v2'), nearly));
  await page.goto(`${site.url}?view=teach&lang=en`);
  await page.getByRole('button', { name: 'Mark hand-ins' }).click();
  await expect(page.locator('.gradebook-accuracy')).toHaveText(['35.1', '63.8']);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('what a tab of the old release writes shows at once, and once', async ({ page, context, site }) => {
  const [profiles, old] = [await showProfiles(page, site), await blankTab(context, site)];
  for (let time = 0; time < 2; time++) {
    await fillStorage(old, 'storage.json');
    await expect.poll(() => localKinds(old)).toEqual(['game', 'person', 'preferences']);
    await expect(profiles).toHaveText(OLD_PROFILES);
  }
});

test('a move that the database breaks off loses nothing, and is finished later', async ({ page, context, site }) => {
  await fillStorage(await blankTab(context, site), 'storage.json');
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let puts = 0;
    IDBObjectStore.prototype.put = function (...values) {
      if (++puts > 1) throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  await expect(await showProfiles(page, site)).toHaveText(OLD_PROFILES);
  await expect(page.getByRole('alert')).toHaveText(/storage for history is blocked or full/);
  expect([await databaseKeys(page), await localKinds(page)]).toEqual([[], expect.arrayContaining(['played'])]);

  const later = await context.newPage();
  await expect(await showProfiles(later, site)).toHaveText(OLD_PROFILES);
  await expect.poll(() => localKinds(later)).not.toContain('played');
});

test('a game, a rename and a deletion reach another tab', async ({ page, context, site, open }) => {
  const profiles = await showProfiles(await context.newPage(), site);
  await open(QUICK);
  await playToEnd(page);
  await expect(profiles).toHaveText([/Guest\s*1 game/]);
  await control(page, 'profile').click();
  await control(page, 'rename').click();
  await control(page, 'name').fill('Ann');
  await control(page, 'confirm').click();
  await expect(profiles).toHaveText([/Ann\s*1 game/]);
  await control(page, 'delete').click();
  await control(page, 'confirm').click();
  await expect(profiles).toHaveCount(0);
  await expect.poll(() => databaseKeys(page)).toEqual([]);
});

test('where IndexedDB is denied, play goes on and the player is told once', async ({ page, site, open }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await open(QUICK);
  await playToEnd(page);
  await expect(page.getByRole('alert')).toHaveText(/storage for history is blocked or full/);
  await control(page, 'dismiss').click();
  await control(page, 'again').click();
  await playToEnd(page);
  await control(page, 'profile').click();
  await expect(page.locator('.profile-figures dd').first()).toHaveText('2');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(await showProfiles(page, site)).toHaveText([/Guest\s*2 games/]);
});

test('a database that a newer release has rebuilt is left alone', async ({ page, open }) => {
  await open(QUICK);
  await playToEnd(page);
  await expect.poll(() => databaseKeys(page)).toHaveLength(1);
  await page.evaluate(
    () => new Promise((resolve) => (indexedDB.open('push-your-luck', 2).onsuccess = ({ target }) => resolve(target.result.close()))),
  );
  await control(page, 'again').click();
  await playToEnd(page);
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect([await databaseKeys(page), await localKinds(page)]).toEqual([[expect.any(String)], expect.arrayContaining(['outbox'])]);
});

test("a profile of 10,000 games goes in and out whole, and takes nobody else's room", async ({ page, context, site }) => {
  test.slow();
  await fillStorage(await blankTab(context, site), 'storage.json');
  const profiles = await showProfiles(page, site);
  await choose(page, { 'ann.json': longProfile(10_000) });
  await control(page, 'keep-both').click({ timeout: 60_000 });
  await expect(profiles).toHaveText([...OLD_PROFILES, /Ann 2\s*10000 games/], { timeout: 60_000 });
  await profiles.last().click();
  await expect(page.locator('.profile-figures dd').first()).toHaveText('5000', { timeout: 60_000 });
  const [file] = await Promise.all([page.waitForEvent('download'), control(page, 'export').click()]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).games).toHaveLength(10_000);
});

test('a table that was slow to solve is stored, and a later visit takes it from there', async ({ page, open }) => {
  const options = { game: 'greed', preset: 'family', opponents: 'timid', coach: 'always', seed: 'a', lang: 'en' };
  const savedAt = () =>
    page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('push-your-luck-tables'));
      return (await done(database.transaction('tables').objectStore('tables').getAll())).map((it) => it.savedAt);
    });
  await open(options);
  await control(page, 'roll').click();
  await expect(page.locator('.hint')).toContainText('%', { timeout: 60_000 });
  await expect.poll(() => databaseKeys(page, 'push-your-luck-tables', 'tables')).toHaveLength(1);
  const [hint, first] = [await page.locator('.hint').textContent(), await savedAt()];
  await page.reload();
  await expect(page.locator('.hint')).toHaveText(hint, { timeout: 60_000 });
  expect(await savedAt(), 'solving it again would have stored it again').toEqual(first);
});

test('the browser is asked to keep what is stored, once there is a finished game', async ({ page, open }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean(++window.asked);
  });
  await open(SHORT_GREED);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await playToEnd(page);
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});
