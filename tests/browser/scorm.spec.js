// The SCORM package under the scorm-again runtime.

import { join } from 'node:path';
import { download, finishAssignment, platform, step } from './support/course.js';
import { expect, test } from './support/fixtures.js';
import { control, playToEnd } from './support/play.js';
import { DIST } from './support/server.js';

const BUILT = join(DIST, 'push-your-luck-scorm.zip');

const denyStorage = () => {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { get: () => { throw new DOMException('denied', 'SecurityError'); } });
  }
};

test('a package that is opened and closed stays incomplete', async ({ page, site }) => {
  const lms = await platform(page, site, BUILT);
  expect(Object.keys(lms.files).sort()).toEqual(['imsmanifest.xml', 'index.html']);
  const table = await lms.launch();
  await expect(table.locator('h1')).toHaveText('0/30 choices');
  await expect(table.locator('.table')).toContainText('张, 三');
  await expect(table.locator('footer')).toBeHidden();

  await page.locator('iframe').evaluate((frame) => frame.remove());
  expect(await page.evaluate(() => window.API.isTerminated())).toBe(true);
  expect((await lms.sync()).core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend', score: { raw: '' } });
});

test('a whole attempt resumes with storage denied, and reports completion and the score', async ({ page, site }) => {
  await page.addInitScript(denyStorage);
  const lms = await platform(page, site, BUILT);
  let table = await lms.launch();
  while (!/^[1-9]/.test(await table.locator('h1').textContent())) await step(table);
  await playToEnd(table);
  const count = await table.locator('h1').textContent();
  await expect(control(table, 'review')).toHaveCount(0);
  await expect(table.getByRole('alert')).toHaveCount(0);
  expect((await lms.sync()).core.lesson_status).toBe('incomplete');

  table = await lms.launch();
  await expect(table.locator('h1')).toHaveText(count);
  const score = await finishAssignment(table);
  const saved = await lms.sync();
  expect(saved.core).toMatchObject({ lesson_status: 'completed', score: { raw: score, min: '0.0', max: '100.0' } });
  expect(Object.keys(saved.interactions)).toHaveLength(30);
  expect(saved.suspend_data.length).toBeLessThan(4096);

  table = await lms.launch();
  await expect(table.locator('.assignment')).toContainText(`The course platform has recorded ${score}.`);
});

test("a teacher's package has its settings, and a worse attempt never lowers the score", async ({ page, site, open }, info) => {
  await open({ view: 'teach', game: 'ten-and-a-half', seed: 'c', graded: 4 });
  const zip = await download(page, 'save-scorm', info.outputPath('package.zip'));
  const lms = await platform(page, site, zip, { lesson_status: 'completed', score: { raw: '99' } });
  const table = await lms.launch();
  await expect(table.locator('h1')).toHaveText('0/4 choices');
  await expect(control(table, 'stand')).toBeVisible();
  expect(Number(await finishAssignment(table))).toBeLessThan(99);
  await control(table, 'try-again').click();
  await step(table);
  expect((await lms.sync()).core).toMatchObject({ lesson_status: 'completed', score: { raw: '99' } });
});

test("a teacher's pass mark and title reach the manifest and the status", async ({ page, site, open }, info) => {
  await open({ view: 'teach', game: 'ten-and-a-half', seed: 'c', graded: 4 });
  await control(page, 'pass').fill('99');
  await control(page, 'heading').fill('第 3 周 <Q&A>');
  const lms = await platform(page, site, await download(page, 'save-scorm', info.outputPath('package.zip')));
  const item = await page.evaluate((manifest) => {
    const { children } = new DOMParser().parseFromString(manifest, 'application/xml').querySelector('item');
    return [...children].map((child) => [child.tagName, child.textContent]);
  }, new TextDecoder().decode(lms.files['imsmanifest.xml']));
  expect(item).toEqual([['title', '第 3 周 <Q&A>'], ['adlcp:masteryscore', '99']]);
  const table = await lms.launch();
  await finishAssignment(table);
  await control(table, 'send-again').click();
  expect((await lms.sync()).core.lesson_status).toBe('failed');
});

test('the package finds a platform that opened it in a window', async ({ page, site }) => {
  const lms = await platform(page, site, BUILT);
  await lms.launch();
  const source = await page.locator('iframe').getAttribute('src');
  await page.evaluate(() => {
    document.querySelector('iframe').remove();
    window.API = new window.Scorm12API({ logLevel: 5 });
    window.API.cmi.core.student_name = 'Lee, Ann';
  });
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.evaluate((url) => void open(url), source)]);
  await expect(popup.locator('.table')).toContainText('Lee, Ann');
});
