// The wasm fails in each way that it can, through browser functions that it calls.

import { DUEL, expect, forgive, hostPage, movesPlayed, query, tag, test } from './support/hosts.js';
import { choices, control, move } from './support/play.js';

/** Runs in the page: the next `times` copies of a template go wrong. */
function sabotage([how, times]) {
  const unreachable = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
  const fail = () => {
    if (times-- <= 0) return;
    if (how === 'trap') new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(unreachable)));
    throw new Error('sabotage');
  };
  // Rust catches an error from the first and gives up. It does not expect one from the second.
  const [owner, name, part] =
    how === 'panic' ? [Document.prototype, 'importNode', 'value'] : [Element.prototype, 'childElementCount', 'get'];
  const original = Object.getOwnPropertyDescriptor(owner, name)[part];
  Object.defineProperty(owner, name, {
    [part](...given) {
      fail();
      return original.apply(this, given);
    },
  });
}

const CRASH = /unwrap|sabotage|unreachable/;

for (const how of ['panic', 'exception', 'trap']) {
  test(`${how}: the player is told, and the saved game goes on`, async ({ page, site, duel, errors }) => {
    await page.goto(site.url + query(DUEL));
    await move(page);
    await choices(page);
    const lines = await page.locator('.log li').allTextContents();
    await page.evaluate(sabotage, [how, 1]);
    await control(page, 'settings').click();

    await expect(page.getByRole('alert')).toContainText('restarted from its last saved move');
    await expect(page.locator('.log li')).toHaveText(lines);
    await expect(page.locator('.app')).toBeFocused();
    expect(await movesPlayed(page)).toEqual(duel);
    forgive(errors, CRASH);
  });
}

test('a crash leaves no worker behind, and other tables resume too', async ({ page, site, duel, errors }) => {
  await page.goto(site.add('lesson.html', hostPage(tag(DUEL) + tag(DUEL))));
  const tables = await page.locator('push-your-luck').all();
  for (const table of tables) await move(table);
  await expect.poll(() => page.workers().length).toBe(2);
  for (const table of tables) await choices(table);
  const workers = page.workers();
  await page.evaluate(sabotage, ['exception', 1]);
  await control(tables[0], 'settings').click();

  await expect.poll(() => page.workers().filter((worker) => workers.includes(worker))).toEqual([]);
  for (const table of tables) expect(await movesPlayed(page, table)).toEqual(duel);
  expect(await page.evaluate(() => PushYourLuck.greed.score([1, 5]).points)).toBe(150);
  forgive(errors, CRASH);
});

test('a fault that stays ends in a sentence, and the game is still saved', async ({ page, site, errors }) => {
  await page.goto(site.url + query(DUEL));
  await move(page);
  await choices(page);
  const lines = await page.locator('.log li').allTextContents();
  await page.evaluate(sabotage, ['panic', Infinity]);
  await control(page, 'settings').click();
  await expect(page.getByRole('alert')).toContainText('The game keeps failing');
  await page.reload();
  await expect(page.locator('.log li')).toHaveText(lines);
  forgive(errors, CRASH);
});
