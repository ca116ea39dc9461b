// Records, links and profiles, where they need a real browser: files, dates and storage.

import { readFileSync } from 'node:fs';
import { expect, test } from './support/hosts.js';
import { choose, fillStorage, fixture } from './support/keeping.js';
import { control, listenForRecords, playToEnd } from './support/play.js';

const QUICK = { game: 'greed', rules: '{"target":500}', opponents: 'timid', coach: 'off' };

async function download(page, action) {
  const [file] = await Promise.all([page.waitForEvent('download'), control(page, action).click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function copy(page, action) {
  await control(page, action).click();
  return page.locator('.offer textarea').inputValue();
}

test('a finished game travels as a file, a replay link and a challenge', async ({ page, open }) => {
  await open(QUICK);
  let records = await listenForRecords(page);
  await playToEnd(page);
  const [record] = await records();
  await control(page, 'share').click();
  expect(JSON.parse(await download(page, 'save-record'))).toEqual(record);
  const [replay, challenge] = [await copy(page, 'replay-link'), await copy(page, 'challenge')];

  await page.goto(`${replay}).`);
  await expect(page.locator('.verdict')).toBeVisible();
  await control(page, 'share').click();
  expect(JSON.parse(await download(page, 'save-record'))).toEqual(record);

  await page.goto(`${challenge}&pace=instant&coach=off`);
  await control(page, 'accept').click();
  records = await listenForRecords(page);
  await playToEnd(page);
  expect(await records()).toEqual([record]);
});

test('many files open at once in any encoding, and each refusal names its file', async ({ page, open }) => {
  await open();
  await control(page, 'open-record').click();
  const [before, after] = fixture('ten-and-a-half.json').split('Ann');
  const text = `${before}小明${after}`;
  await choose(page, {
    ...Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`${index}.json`, text])),
    'bom.json': `\ufeff${text}\r\n`,
    'utf16.json': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'gbk.json': Buffer.concat([Buffer.from(before), Buffer.from('d0a1c3f7', 'hex'), Buffer.from(after)]),
    'huge.json': Buffer.alloc(5_000_001, ' '),
    'photo.jpg': Buffer.from('ffd8ffe000104a4649460001', 'hex'),
  });
  await expect(control(page, 'review').filter({ hasText: '小明' })).toHaveCount(103);
  await expect(page.getByRole('alert').locator('p')).toHaveText([/huge.json.*5 MB/, /photo.jpg.*not a text file/]);
});

test('a name is read in the encoding that the language suggests, and with its accents composed', async ({ page, open }) => {
  const [before, after] = fixture('ten-and-a-half.json').split('Ann').map((part) => Buffer.from(part));
  const named = (bytes) => Buffer.concat([before, bytes, after]);
  for (const [lang, bytes, name] of [
    ['zh', Buffer.from('c0eecbc4', 'hex'), '李四'],
    ['en', Buffer.from('Müller', 'latin1'), 'Müller'],
  ]) {
    await open({ lang });
    await control(page, 'open-record').click();
    await choose(page, { 'old.json': named(bytes), 'mac.json': named(Buffer.from('Jose\u0301')) });
    await expect(control(page, 'review')).toContainText([name, 'Jos\u00e9']);
  }
});

test('the decoder is loaded only for a file, and again after it failed to load', async ({ page, open, site, errors }) => {
  const files = { 'a.json': fixture('greed.json'), 'b.json': fixture('greed.json') };
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await open();
  await control(page, 'open-record').click();
  expect(site.requested).not.toContain('site-decoder.js');
  await page.route('**/site-decoder.js*', (route) => route.abort(), { times: 1 });
  await choose(page, files);
  await expect(page.getByRole('alert').filter({ hasText: 'a.json' })).toContainText('Check the connection');
  expect(errors.splice(0)).toEqual([expect.stringContaining('Failed to load')]);
  await choose(page, files);
  await expect(control(page, 'review')).toHaveCount(2);
});

test('pasted JSON is read as leniently as a file, and a wrong value is named', async ({ page, open }) => {
  await open();
  await control(page, 'open-record').click();
  const paste = async (text) => {
    await control(page, 'paste').fill(text);
    await control(page, 'open-pasted').click();
  };
  const record = JSON.parse(fixture('greed.json'));
  await paste(JSON.stringify({ ...record, number: 'first' }));
  await expect(page.getByRole('alert').locator('p')).toHaveText('The field “number” cannot be “first”.');
  await paste(`Here it is: ${JSON.stringify(record).replace(/}$/, ', /* mine */ }')}`);
  await expect(page.locator('.verdict')).toBeVisible();
});

test('a file can be dropped, and chosen twice in a row', async ({ page, open }) => {
  await open();
  await control(page, 'open-record').click();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.json'));
    return transfer;
  }, fixture('ten-and-a-half.json'));
  await page.locator('.open-record').dispatchEvent('drop', { dataTransfer });
  for (let time = 0; time < 2; time++) {
    await expect(page.locator('.review')).toBeVisible();
    await control(page, 'back').click();
    await choose(page, { 'again.json': fixture('ten-and-a-half.json') });
  }
  await expect(page.locator('.review')).toBeVisible();
});

test('without storage, a profile can still be made', async ({ page, open }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: deny });
  });
  await open();
  await control(page, 'language').click();
  await control(page, 'profiles').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('玩家档案');
  await expect(page.locator('.app:focus-within')).toBeVisible();
  await control(page, 'name').fill('小明');
  await control(page, 'name').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('小明');
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('profiles open without the classroom', async ({ page, site, open }) => {
    await open();
    await control(page, 'profiles').click();
    await expect(page.locator('.profiles')).toBeVisible();
    expect(site.requested).not.toContain('push-your-luck.js');
  });
});

test.describe(() => {
  test.use({ timezoneId: 'Asia/Shanghai' });

  test("the daily game is seeded by the local date", async ({ page, open }) => {
    await page.clock.setFixedTime('2026-01-31T17:00:00Z');
    await open({ coach: 'off' });
    const records = await listenForRecords(page);
    await control(page, 'today').click();
    await control(page, 'play').first().click();
    await playToEnd(page);
    expect((await records())[0]).toMatchObject({ seed: 'daily 2026-02-01' });
  });
});

test('games ended in two tabs reach one profile, and their accuracy is filled in', async ({ page, context, open }) => {
  await open(QUICK);
  const other = await context.newPage();
  await other.goto(page.url());
  await playToEnd(other);
  await playToEnd(page);
  await control(page, 'profile').click();
  await page.getByRole('button', { name: 'History' }).click();
  await expect(page.locator('.profile-game')).toHaveText([/[\d–]\s*accuracy/, /[\d–]\s*accuracy/]);
});

test('the end of a game waits under its statistics, and is reported once', async ({ page, open }) => {
  // With some dice, the computer opens the rematch and wins it at once.
  await open({ ...QUICK, seed: 'a' });
  const records = await listenForRecords(page);
  await playToEnd(page);
  await expect(page.locator('.brief')).toBeVisible();
  const ending = await page.locator('.table').textContent();
  await control(page, 'profile').click();
  await expect(control(page, 'export')).toBeVisible();
  await control(page, 'back').click();
  await expect(page.locator('.table')).toHaveText(ending);
  await control(page, 'again').click();
  await expect(page.locator('.ending')).toBeHidden();
  expect(await records()).toHaveLength(1);
});

test('a name with its accent typed apart opens the same profile', async ({ page, open }) => {
  await open();
  await control(page, 'profiles').click();
  for (const name of ['Zo\u00eb', 'zoe\u0308']) {
    await control(page, 'name').fill(name);
    await control(page, 'open-profile').click();
    await control(page, 'back').click();
  }
  await expect(control(page, 'profile')).toHaveText([/^Zoë/]);
});

test('the first stored formats open, and a profile goes in and out unchanged', async ({ page, open }) => {
  await open();
  await fillStorage(page, 'storage.json');
  await open({ lang: 'en' });
  await expect(control(page, 'continue')).toHaveCount(2);
  await control(page, 'profiles').click();
  await choose(page, { 'ann.json': fixture('profile.json') });
  await control(page, 'replace').click();
  await control(page, 'profile').last().click();
  expect(JSON.parse(await download(page, 'export'))).toEqual(JSON.parse(fixture('profile.json', 'v2')));
});

test('a profile is made, renamed and deleted by keyboard, and no form is sent', async ({ page, open }) => {
  const warnings = [];
  page.on('console', (message) => /form/i.test(message.text()) && warnings.push(message.text()));
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await open();
  await control(page, 'profiles').press('Enter');
  await control(page, 'name').pressSequentially('Ann\n');
  await control(page, 'rename').press('Enter');
  await keys('End', 'a', 'Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Anna');
  await expect(control(page, 'rename')).toBeFocused();
  await keys('Tab', 'Enter', 'Escape');
  await expect(control(page, 'delete')).toBeFocused();
  await keys('Enter', 'Shift+Tab', 'Enter');
  await expect(page.getByRole('log')).toContainText('“Anna” has been deleted.');
  expect(warnings).toEqual([]);
});
