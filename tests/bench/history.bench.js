// A profile of 10,000 games: importing it, opening it and exporting it.

import { longProfile } from '../browser/support/history.js';
import { choose } from '../browser/support/keeping.js';
import { control } from '../browser/support/play.js';
import { megabytes } from './figures.js';
import { watchPauses } from './pauses.js';

const GAMES = 10_000;

export default async function* ({ browser, site }) {
  const [page, file] = [await browser.newPage(), longProfile(GAMES)];
  page.setDefaultTimeout(120_000);
  await page.goto(`${site.url}?lang=en`);
  const time = await watchPauses(page);

  await control(page, 'profiles').click();
  yield [
    `Importing ${GAMES} games (${megabytes(file.length)})`,
    await time(async () => {
      await choose(page, { 'ann.json': file });
      await page.getByText(`${GAMES} games`).waitFor();
    }),
  ];
  yield [
    'Opening that profile',
    await time(async () => {
      await control(page, 'profile').click();
      await page.locator('.profile-figures').waitFor();
    }),
  ];
  yield ['Exporting it', await time(() => Promise.all([page.waitForEvent('download'), control(page, 'export').click()]))];
  await page.close();
}
