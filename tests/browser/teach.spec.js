// "Use in your course": what it hands out is opened as a student would, and handed back.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import { copyHandIn, download, finishAssignment } from './support/course.js';
import { firefox, webkit } from './support/engines.js';
import { expect, test } from './support/fixtures.js';
import { fixture } from './support/keeping.js';
import { control, playToEnd } from './support/play.js';
import { DIST } from './support/server.js';

const SINGLE = join(DIST, 'push-your-luck.html');
const HOSTED = 'https://school.example/dice/';
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function copied(page, action) {
  await control(page, action).click();
  const text = await page.locator('.offer textarea').inputValue();
  await control(page, 'close-offer').click();
  return text;
}

/** Answers for HOSTED from the test's own server. */
const pretendHosted = (context, site) =>
  context.route(`${HOSTED}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(HOSTED, site.url) }) }),
  );

test('the preview follows the settings, can be played, and leaves no trace', async ({ page, open }) => {
  await open();
  await page.getByRole('link', { name: 'Use in your course' }).click();
  const preview = page.locator('[data-preview]');
  await button(page, 'Add Master').click();
  await expect(preview.locator('.table')).toContainText('Master');
  await button(page, 'Ten and a Half').click();
  await control(preview, 'stand').click();
  await control(preview, 'language').click();
  await expect(preview.locator('h1')).toHaveText('十点半');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("a hand-in made in the preview leads where a student's would", async ({ page, open }) => {
  await open({ view: 'teach', game: 'ten-and-a-half', graded: 1, seed: 'c' });
  await control(page, 'address').fill(HOSTED);
  const preview = page.locator('[data-preview]');
  await finishAssignment(preview);
  expect(await copyHandIn(preview, 'Ann')).toContain(`${HOSTED}?view=teach#hand-in=PYLH1`);
});

test('the single file offers no tag, even as index.html', async ({ page, site }) => {
  await page.goto(`${site.add('lesson/index.html', await readFile(SINGLE))}?view=teach`);
  await control(page, 'address').fill(HOSTED);
  await expect(control(page, 'copy-iframe')).toBeVisible();
  await expect(control(page, 'copy-tag')).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('the link, the QR code, the iframe and the tag all lead to the lesson', async ({ page, context, site, open }) => {
    await pretendHosted(context, site);
    await open({ view: 'teach', game: 'ten-and-a-half', preset: 'folk', opponents: 'reckless', seed: '第一课 "1"', locked: '' });
    const shown = await cardsDealt(page);
    await expect(control(page, 'copy-link')).toHaveCount(0);
    await control(page, 'address').fill(HOSTED);
    const [link, iframe, tag] = [await copied(page, 'copy-link'), await copied(page, 'copy-iframe'), await copied(page, 'copy-tag')];

    await control(page, 'show-qr').click();
    const { data, size } = await page.evaluate(pixels, (await page.locator('.teach-projector svg').screenshot()).toString('base64'));
    expect(jsQR(Uint8ClampedArray.from(data), size, size).data).toBe(link);

    for (const [url, table] of [
      [link, page],
      [site.add('frame.html', `<!doctype html>${iframe}`), page.frameLocator('iframe')],
      [site.add('tag.html', `<!doctype html>${tag}`), page],
    ]) {
      await page.goto(url);
      expect(await cardsDealt(table)).toBe(shown);
      await control(table, 'back').click();
      await expect(control(table, 'house-rules')).toHaveAttribute('aria-disabled', 'true');
    }
  });
});

async function cardsDealt(table) {
  await expect(control(table, 'stand')).toBeEnabled();
  return String(await table.locator('.card').evaluateAll((cards) => cards.map((card) => card.ariaLabel)));
}

async function pixels(png) {
  const size = 300;
  const canvas = new OffscreenCanvas(size, size).getContext('2d');
  const picture = new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]);
  canvas.drawImage(await createImageBitmap(picture), 0, 0, size, size);
  return { data: [...canvas.getImageData(0, 0, size, size).data], size };
}

test('with no network, the single file sets an assignment, and marks what comes back', async ({ page, context }, info) => {
  await context.setOffline(true);
  await page.goto(pathToFileURL(SINGLE).href);
  await page.getByRole('link', { name: 'Use in your course' }).click();
  await button(page, 'Ten and a Half').click();
  await control(page, 'graded').check();
  await button(page, 'Whole games').click();
  await control(page, 'choices').fill('3');
  await expect(page.locator('.teach')).toContainText('Students cannot open the game at this page');
  await expect(control(page, 'copy-link')).toHaveCount(0);
  const copy = await download(page, 'save-file', info.outputPath('lesson.html'));
  await expect(page.getByRole('log').first()).toContainText('Look for it in your downloads');
  const withoutSettings = (await readFile(copy, 'utf8')).replace(/ data-settings="[^"]*"/, '');
  expect(withoutSettings === (await readFile(SINGLE, 'utf8'))).toBe(true);

  await page.goto(`${pathToFileURL(copy)}?game=greed&graded=1&opponents=master&pace=instant`);
  await expect(page.locator('h1')).toHaveText('0/3 choices');
  await expect(page.locator('.table')).not.toContainText('Master');
  const score = await finishAssignment(page);
  await control(page, 'name').fill('=张三');
  const file = await download(page, 'save-hand-in', info.outputPath('work.json'));
  const code = await copyHandIn(page, '李四');
  expect(code).not.toContain('file:');

  await page.getByRole('link', { name: 'Use in your course' }).click();
  await button(page, 'Mark hand-ins').click();
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.locator('.gradebook-accuracy')).toHaveText([score]);
  await control(page, 'paste').fill(code);
  await control(page, 'add').click();
  await expect(page.locator('.gradebook-accuracy')).toHaveText([score, score]);
  const csv = await readFile(await download(page, 'save-csv', info.outputPath('class.csv')));
  expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(csv.toString()).toContain(`\r\n1,'=张三,1,3,${score},1,Duplicate: the same games as no. 2.,`);
});

test('a copy that is not locked starts on its settings, and plays to the end', async ({ page, open }, info) => {
  await open({ view: 'teach', game: 'greed', rules: '{"target":500}', opponents: 'steady', lang: 'zh' });
  await page.goto(`${pathToFileURL(await download(page, 'save-file', info.outputPath('lesson.html')))}?pace=instant`);
  await expect(page.locator('h1')).toHaveText('贪婪骰子');
  await expect(page.locator('.table')).toContainText('500');
  await playToEnd(page);
});

test('an assignment survives a reload, and its link opens the marked table', async ({ page, open }) => {
  await open({ game: 'ten-and-a-half', graded: 3 });
  await control(page, 'stand').click();
  await expect(page.getByRole('link')).toHaveCount(0);
  await page.reload();
  await expect(page.locator('h1')).toHaveText('1/3 choices');
  const score = await finishAssignment(page);
  await expect(page.getByRole('link')).toHaveCount(2);
  await page.goto(await copyHandIn(page, '<b>Ann</b>'));
  await expect(page.locator('.gradebook-table tbody tr')).toContainText(['<b>Ann</b>']);
  await expect(page.locator('.gradebook-accuracy')).toHaveText(score);
  await open({ view: 'teach' });
  await button(page, 'Mark hand-ins').click();
  await expect(page.locator('.gradebook-accuracy')).toHaveText(score);
});

test('the footer takes the lesson and its language along', async ({ page, open }) => {
  await open({ game: 'greed', preset: 'farkle', lang: 'zh' });
  await expect(page.locator('h1')).toHaveText('贪婪骰子');
  await expect(page.getByRole('link', { name: '实验室' })).toHaveAttribute('href', '?view=lab&game=greed&preset=farkle&lang=zh');
  await page.getByRole('link', { name: '用于课堂' }).click();
  await expect(page.locator('h1').first()).toHaveText('用于课堂');
  await expect(page.locator('[data-preview]')).toHaveAttribute('preset', 'farkle');
});

test('a downloaded lesson opens again on the page that made it', async ({ page, open }, info) => {
  await open({ view: 'teach', game: 'ten-and-a-half', seed: 'week 2', locked: '' });
  const copy = pathToFileURL(await download(page, 'save-file', info.outputPath('lesson.html')));
  await page.goto(copy.href);
  await page.getByRole('link', { name: 'Use in your course' }).click();
  await expect(control(page, 'seed')).toHaveValue('week 2');
  await page.goto(`${copy}?view=teach`);
  await expect(control(page, 'seed')).toHaveValue('week 2');
});

test('the line that explains an assignment fits a small phone', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const game of ['greed', 'ten-and-a-half']) {
    await open({ game, graded: 30, seed: 'c' });
    await expect(page.locator('.graded-task')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.buttons')).toBeInViewport({ ratio: 1 });
  }
});

/** Runs in the page, where every driver behaves alike. Gives the file's text, and saves nothing. */
async function saveSingleFile() {
  const root = document.querySelector('push-your-luck').shadowRoot;
  const saved = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob.text()), 'javascript:')));
  root.querySelector('[data-action="save-file"]').click();
  return saved;
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} previews a lesson, copies the single file and marks a hand-in`, async ({ site }, info) => {
    test.skip(!process.env.ALL_BROWSERS, 'runs under cargo xtask test --all-browsers');
    test.slow();
    const other = await launch();
    const read = (path) => path.reduce((node, next) => (node?.shadowRoot ?? node)?.querySelector(next), document)?.textContent;
    const shows = (...path) => expect.poll(() => other.evaluate(read, ['push-your-luck', ...path]), { timeout: 60_000 });
    try {
      await other.goto(`${site.url}?view=teach&graded=30&lang=en`);
      await shows('[data-preview]', 'h1').toBe('0/30 choices');
      await writeFile(info.outputPath('lesson.png'), await other.screenshot());
      const copy = (await other.evaluate(saveSingleFile)).replace(/ data-settings="[^"]*"/, '');
      expect(copy === (await readFile(SINGLE, 'utf8'))).toBe(true);

      await other.goto(site.url + fixture('hand-in-link.txt').match(/\?.*/)[0]);
      await shows('.gradebook-accuracy').toBe('35.1');
      await writeFile(info.outputPath('table.png'), await other.screenshot());
    } finally {
      await other.close();
    }
  });
}
