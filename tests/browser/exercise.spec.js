// The programming exercise, with real files: downloads, PowerShell's UTF-16, zips, and paper.

import { readFile } from 'node:fs/promises';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from './support/fixtures.js';
import { choose } from './support/keeping.js';
import { control } from './support/play.js';

const cases = (page, stage, seed) => page.evaluate((given) => PushYourLuck.exercise.cases(given), { stage, seed });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

test.beforeEach(({ open }) => open({ view: 'exercise', game: 'greed' }));

test("a student gets the API's input, and PowerShell's output gets full marks", async ({ page }) => {
  expect((await download(page, 'Java')).name).toBe('Greed.java');
  await press(page, 'My output');
  await control(page, 'student-number').fill('2026001');
  const { input, output } = await cases(page, 'score', '2026001');
  expect(await download(page, 'Download 2026001-score.in')).toEqual({ name: '2026001-score.in', text: input });
  await choose(page, { 'out.txt': Buffer.from(`\ufeff${output.replaceAll('\n', '\r\n')}`, 'utf16le') });
  await expect(page.getByText('Full marks').first()).toBeVisible();
  await choose(page, { 'empty.out': '', 'a.exe': Buffer.from([77, 90, 144, 0, 3, 0, 0, 0, 4, 0, 0, 0, 255, 255, 0, 0]) });
  await expect(page.getByRole('alert')).toContainText(/empty\.out.*empty.*a\.exe.*not.* text/s);
});

test("a platform's zip, with a student's own zip inside, becomes the table", async ({ page }) => {
  const output = async (stage, seed) => strToU8((await cases(page, stage, seed)).output);
  const own = zipSync({ 'game.txt': await output('game', '2026002'), '__MACOSX/._game.txt': new Uint8Array(9) });
  const zip = zipSync({ '李明_77120_assignsubmission_file_/2026001-score.out': await output('score', '2026001'), '2026002王芳.zip': own });
  await press(page, 'Mark hand-ins');
  await choose(page, { 'class.zip': zip, 'cut.zip': zip.slice(0, 200) });
  await expect(page.getByRole('heading', { name: 'Students marked: 2' })).toBeVisible();
  const { text } = await download(page, 'Save as CSV');
  expect(text).toMatch(/\n2026001,100\.0,,50\.0,.*\n2026002,,100\.0,50\.0,.*\n.*damaged.*cut\.zip/s);
});

test('the printed task has the rules and the examples, and no controls', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('table')).toHaveCount(2);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('the API marks an output, and names its first wrong line', async ({ page }) => {
  const { output } = await cases(page, 'score', 'a');
  const lines = output.trimEnd().split('\n');
  const mark = await page.evaluate((text) => PushYourLuck.exercise.mark({ stage: 'score', seed: 'a' }, text), lines.with(6, '1 1').join('\n'));
  expect(mark).toEqual({ passed: lines.length - 1, total: lines.length, first: { line: 7, expected: lines[6], got: '1 1' } });
});
