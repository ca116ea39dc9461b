// A teacher opens a class's files: from choosing them until the CSV can be saved.

import { readFile } from 'node:fs/promises';
import { choose } from '../browser/support/keeping.js';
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
  for (const students of [40, 400]) {
    const page = await browser.newPage();
    page.setDefaultTimeout(600_000);
    await page.goto(`${site.url}?view=teach&lang=en#/teach/mark`);
    await control(page, 'add').waitFor();
    const time = await watchPauses(page);
    const file = (_, index) => [`${index}.json`, handIn.replaceAll('NAME', `Student ${index}`)];
    const marked = () => page.getByRole('heading', { name: `Hand-ins: ${students}` }).waitFor();
    const measured = await time(async () => {
      await choose(page, Object.fromEntries(Array.from({ length: students }, file)));
      await marked();
    });
    yield [`Marking ${students} hand-ins of ${CHOICES} choices`, measured, students > 40 ? 'Ten times as long as 40' : ''];
    await page.close();
  }
}
