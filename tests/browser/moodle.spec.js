// What Moodle does to a package, a file and pasted HTML, by a stand-in for it.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { download, finishAssignment, step } from './support/course.js';
import { expect, test } from './support/fixtures.js';
import { moodle } from './support/moodle.js';
import { control } from './support/play.js';
import { DIST } from './support/server.js';

const STATUS = 'cmi.core.lesson_status';
const SCORE = 'cmi.core.score.raw';

const withPackage = test.extend({
  /** A teacher's package of four choices, uploaded. */
  lms: async ({ page, site, open, errors }, use, info) => {
    await open({ view: 'teach', game: 'ten-and-a-half', seed: 'c', graded: 4 });
    await use(await moodle(page, site, await download(page, 'save-scorm', info.outputPath('package.zip'))));
    const unexpected = errors.filter((error) => !/status of 503|ERR_INTERNET_DISCONNECTED/.test(error));
    errors.splice(0, errors.length, ...unexpected);
  },
});

async function expectRecorded(lms, score) {
  expect(lms.stored).toMatchObject({ [STATUS]: 'completed', [SCORE]: Number(score), 'cmi.interactions.3.student_response': 'stand' });
  const table = await lms.enter();
  await expect(table.locator('.assignment')).toContainText(`The course platform has recorded ${score}.`);
  await expect(table.locator('.assignment')).not.toContainText('Nothing has been sent');
  return table;
}

withPackage('after a 503, trying the platform again delivers the grade', async ({ lms }) => {
  const table = await lms.enter();
  await lms.setNetwork('busy');
  const score = await finishAssignment(table);
  await expect(table.locator('.assignment')).toContainText('has not confirmed');
  await lms.setNetwork('up');
  await control(table, 'send-again').click();
  await expect(table.locator('.assignment')).toContainText(`${score} was sent`);
  await expect(control(table, 'copy-hand-in')).toBeVisible();
  await expectRecorded(lms, score);
});

withPackage('offline, the student is warned, and the grade is sent on reconnecting', async ({ lms }) => {
  const table = await lms.enter();
  await step(table);
  await lms.setNetwork('offline');
  const score = await finishAssignment(table);
  await expect(table.locator('.assignment')).toContainText('You are offline');
  await expect(control(table, 'copy-hand-in')).toBeVisible();
  expect(lms.stored[SCORE]).toBeUndefined();
  await lms.setNetwork('up');
  await expect(table.locator('.assignment')).toContainText(`${score} was sent`);
  await expectRecorded(lms, score);
});

withPackage("a reload of the frame alone does not take the player's copy for a record", async ({ page, lms }) => {
  const table = await lms.enter();
  await lms.setNetwork('busy');
  const score = await finishAssignment(table);
  await page.locator('iframe').evaluate((frame) => {
    frame.remove();
    window.removed = frame;
  });
  await lms.setNetwork('up');
  await page.evaluate(() => document.body.append(window.removed));
  await expect(table.locator('.assignment-score')).toContainText(score);
  await expect(table.locator('.assignment')).toContainText(`${score} was sent`);
  await expectRecorded(lms, score);
});

withPackage('a review or a preview stores nothing', async ({ lms }) => {
  await finishAssignment(await lms.enter({ mode: 'browse' }));
  const first = await lms.enter();
  expect(lms.stored[STATUS]).toBe('incomplete');
  expect(lms.stored[SCORE]).toBeUndefined();

  const score = await finishAssignment(first);
  const table = await expectRecorded(lms, score);
  const before = { ...lms.stored };
  await control(table, 'try-again').click();
  await finishAssignment(table);
  await lms.enter();
  expect(lms.stored).toEqual(before);
});

test('the table starts with its buttons in view in a low frame', async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const lms = await moodle(page, site, join(DIST, 'push-your-luck-scorm.zip'));
  for (const [width, height] of [[320, 480], [375, 480], [700, 480], [700, 500], [1000, 500], [1340, 480], [1340, 540]]) {
    const table = await lms.enter({ width, height });
    for (const action of ['roll', 'bank']) await expect(control(table, action), `${width} × ${height}`).toBeInViewport({ ratio: 1 });
  }
});

test('the table starts with its buttons in view when the frame is higher than the window', async ({ page, site }) => {
  const lms = await moodle(page, site, join(DIST, 'push-your-luck-scorm.zip'));
  const windows = { laptop: [1366, 650, 250], phone: [375, 620, 220], 'pop-up': [1000, 500, 40] };
  for (const [name, [width, height, top]] of Object.entries(windows)) {
    await page.setViewportSize({ width, height });
    const table = await lms.enter({ width, top });
    for (const part of [control(table, 'roll'), control(table, 'bank'), table.locator('h1')]) {
      const box = await part.boundingBox();
      expect([box.y >= 0, box.y + box.height <= height], name).toEqual([true, true]);
    }
  }
});

test("a File resource's embed=1 leaves the way to the teacher's page", async ({ page, site }) => {
  const file = site.add('pluginfile.php/7/game.html', await readFile(join(DIST, 'push-your-luck.html')));
  await page.goto(site.add('resource.html', `<!doctype html><iframe src="${file}?embed=1" width="900" height="600"></iframe>`));
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.app')).toBeVisible();
  await frame.getByRole('link', { name: 'Use in your course' }).click();
  await expect(control(frame, 'save-scorm')).toBeVisible();
});

test('an iframe that the editor has sandboxed, or a tag that it has dropped, leaves a link to the game', async ({ page, site, open, errors }) => {
  await open({ view: 'teach', game: 'ten-and-a-half' });
  await control(page, 'address').fill('https://school.example/');
  const pasted = async (action) => {
    await control(page, action).click();
    return (await page.locator('.offer textarea').inputValue()).replaceAll('https://school.example/', site.url);
  };
  const iframe = (await pasted('copy-iframe')).replace('<iframe', '<iframe sandbox=""');
  const tag = (await pasted('copy-tag')).replace(/<\/?(script|push-your-luck)[^>]*>/g, '');
  for (const html of [tag, iframe]) {
    await page.goto(site.add('course.html', `<!doctype html>${html}`));
    const [game] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link').click()]);
    await expect(control(game, 'stand').or(control(game, 'again'))).toBeVisible();
  }
  const frame = page.frameLocator('iframe');
  await expect(frame.getByRole('link', { name: 'Open the game' })).toBeVisible();
  await expect(frame.locator('.loading')).toBeHidden();
  const unexpected = errors.filter((error) => !/sandboxed|CORS|ERR_FAILED/.test(error));
  errors.splice(0, errors.length, ...unexpected);
});
