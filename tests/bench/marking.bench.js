// A teacher opens a class's files: from choosing them until the CSV can be saved.

import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { control } from '../browser/support/play.js';
import { watchPauses } from './pauses.js';

const CHOICES = 500;

/** The text of a hand-in file from a student called NAME. */
async function longHandIn(browser, site) {
  const page = await browser.newPage();
  await page.goto(`${site.url}?game=greed&graded=${CHOICES}&seed=marking&pace=instant&lang=en`);
  await control(page, 'roll').waitFor();
  await page.locator('push-your-luck').evaluate(async ({ shadowRoot }) => {
    const usable = (action) => shadowRoot.querySelector(`[data-action="${action}"]:not([aria-disabled="true"], [hidden])`);
    while (!shadowRoot.querySelector('.assignment')) {
      ['score', 'bank', 'roll', 'again'].map(usable).find(Boolean)?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await control(page, 'name').fill('NAME');
  const [file] = await Promise.all([page.waitForEvent('download'), control(page, 'save-hand-in').click()]);
  const text = await readFile(await file.path(), 'utf8');
  await page.close();
  return text;
}

export default async function* ({ browser, site }) {
  const handIn = await longHandIn(browser, site);
  // Real files, since the driver would unpack others inside the page, and hold it up itself.
  const folder = await mkdtemp(join(tmpdir(), 'hand-ins-'));
  const paths = Array.from({ length: 400 }, (_, index) => join(folder, `${index}.json`));
  for (const [index, path] of paths.entries()) await writeFile(path, handIn.replaceAll('NAME', `Student ${index}`));
  for (const students of [40, 400]) {
    const page = await browser.newPage();
    page.setDefaultTimeout(600_000);
    await page.goto(`${site.url}?view=teach&lang=en#/teach/mark`);
    await control(page, 'add').waitFor();
    const time = await watchPauses(page);
    const marked = () => page.locator('.gradebook h2', { hasText: `Hand-ins: ${students}` }).waitFor();
    const measured = await time(async () => {
      await page.locator('input[type=file]').setInputFiles(paths.slice(0, students));
      await marked();
    });
    yield [`Marking ${students} hand-ins of ${CHOICES} choices`, measured];
    await page.close();
  }
  await rm(folder, { recursive: true });
}
