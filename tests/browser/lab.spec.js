import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/fixtures.js';
import { CARDS, SMALL, download, enter, figures, goTo, openEditor, reasons, settle, write } from './support/lab.js';
import { control } from './support/play.js';
import { DIST } from './support/server.js';

const percent = (chance) => `${(100 * chance).toFixed(2)}%`;

for (const form of ['the site', 'the single file']) {
  test(`the footer of ${form} leads to a lab that runs code`, async ({ page, site }) => {
    await page.goto(form === 'the site' ? site.url : pathToFileURL(join(DIST, 'push-your-luck.html')).href);
    await page.getByRole('link', { name: 'Lab' }).click();
    await openEditor(page);
    await write(page, 'turnPoints < 350');
    const chance = await page.evaluate(() => PushYourLuck.greed.compare((s) => s.turnPoints < 350, 'master'));
    await expect(page.locator('.lab-headline')).toContainText(percent(chance));
  });
}

test('the lab runs code in a sandboxed frame of a course page', async ({ page, site }) => {
  const frame = '<iframe sandbox="allow-scripts" width="900" height="700" src="index.html?view=lab&game=ten-and-a-half"></iframe>';
  await page.goto(site.add('course.html', frame));
  const lab = page.frameLocator('iframe');
  await openEditor(lab);
  await write(lab, 'total <= 7');
  const results = await figures(lab, 'results');
  expect(results['My player']).toEqual(results.Steady);
});

test('files as students save them give the same result as a clean one', async ({ page, open }) => {
  const gbkComment = Buffer.from([0x2f, 0x2f, 0xd6, 0xd0, 0xce, 0xc4, 0x0d, 0x0a]);
  const forms = {
    bare: 'turnPoints < 100 * dice',
    'through s': 's.turnPoints < 100 * s.dice; // done;\n',
    张三: '\ufeff// 我的策略\r\n(s) => s.turnPoints < 100 * s.dice;\r\n',
    gbk: Buffer.concat([gbkComment, Buffer.from('turnPoints < 100 * dice')]),
    'utf-16': Buffer.from('\ufeffturnPoints < 100 * dice', 'utf16le'),
    'old mac': '// mine\rturnPoints < 100 * dice\r',
    anonymous: 'function (state) {\n  return state.turnPoints < 100 * state.dice;\n}',
    named: 'function 决定({ dice, turnPoints }) { return turnPoints < 100 * dice; }',
    assigned: 'const decide = (s) => s.turnPoints < 100 * s.dice;',
    'helper after': 'function decide(s) { return s.turnPoints < limit(s.dice); }\nfunction limit(n) { return 100 * n; }',
    'helper before': 'const limit = (n) => 100 * n;\nturnPoints < limit(dice)',
    tried: 'function f(s) { return s.turnPoints < 100 * s.dice; }\nconsole.log(f({ dice: 1, turnPoints: 50 }));',
    statements: 'const dice = s.dice;\nconsole.log(dice);\nif (turnPoints < 100 * dice) return true;\nreturn false;',
    'two statements': 'each = 100; turnPoints <\n  each * dice;',
    module: 'export default function (s) { return s.turnPoints < 100 * s.dice; }',
    node: 'module.exports = (s) => s.turnPoints < 100 * s.dice;',
    fenced: '```js\nturnPoints < 100 * dice\n```',
  };
  await open(SMALL);
  await goTo(page, 'tournament');
  const files = Object.entries(forms).map(([name, content]) => [`${name}.js`, content]);
  await enter(page, [...files, ['bare.JS.txt', forms.bare], ['=rival.js', 'false']]);
  expect(await reasons(page)).toEqual({});

  const chance = await page.evaluate(() => PushYourLuck.greed.compare('timid', (s) => s.turnPoints < 100 * s.dice, { target: 1000 }));
  const grid = await figures(page, 'grid');
  expect(Object.keys(grid)).toEqual([...Object.keys(forms), 'bare (2)', '=rival']);
  expect(grid['=rival']).toEqual([...Array(files.length + 1).fill(percent(chance)), '–']);

  const { name, text } = await download(control(page.locator('[data-figure="ranking"]'), 'csv'));
  expect(name).toBe('greed-ranking.csv');
  expect(text).toMatch(/^\ufeffPlayer,Rank,Average chance\r\nbare,1,0\.5\d+\r\n/);
  expect(text).toContain('\r\n张三,1,');
  expect(text).toContain(`\r\n'=rival,${files.length + 2},${chance.toFixed(6)}\r\n`);
});

test('dropped files enter the tournament', async ({ page, open }) => {
  await open(CARDS);
  await goTo(page, 'tournament');
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    for (const limit of [9, 5]) dragged.items.add(new File([`total < ${limit}`], `${limit}点.js`));
    return dragged;
  });
  await page.locator('.lab').dispatchEvent('drop', { dataTransfer });
  await expect(page.locator('.lab-summary')).toContainText('Entries that play: 2.');
  const { expected } = await page.evaluate(() => PushYourLuck.tenAndHalf.evaluate((s) => s.total < 9));
  expect((await figures(page, 'ranking'))['9点'].slice(0, 2)).toEqual(['2', `−${(-expected).toFixed(4)}`]);
});

for (const options of [{ ...SMALL, rules: '{"target":2000}' }, CARDS]) {
  test(`${options.game}: the sliders, their entry and the examples in code play alike`, async ({ page, open }) => {
    await open(options);
    await goTo(page, 'build');
    await control(page, 'player-name').fill('Ann');
    const examples = page.getByRole('group', { name: 'Start from an example' }).getByRole('button');
    const resultsOf = async (index) => {
      await examples.nth(index).click();
      await settle(page);
      return figures(page, 'results');
    };
    const bySliders = [await resultsOf(0), await resultsOf(1), await resultsOf(2)];
    await control(page, 'slide').last().fill(options === CARDS ? '1.5' : '1500');
    await settle(page);
    const moved = await figures(page, 'results');
    expect(new Set([...bySliders, moved].map(JSON.stringify)).size).toBe(4);
    const entry = await download(control(page, 'download'));
    expect(entry.name).toBe('Ann.js');

    await openEditor(page);
    // One more statement, so that it is run as code and not recognised as the sliders' own.
    await write(page, `const unused = 0;\n${entry.text}`);
    expect(await figures(page, 'results')).toEqual(moved);
    expect([await resultsOf(0), await resultsOf(1), await resultsOf(2)]).toEqual(bySliders);
  });
}

test('a simulation shows its progress, stops and goes on', async ({ page, open }) => {
  await open({ ...SMALL, pace: 'normal' });
  await goTo(page, 'simulation');
  await page.getByRole('button', { name: '100000' }).click();
  await control(page, 'simulate').click();
  const played = page.locator('.lab-progress p');
  await expect(played).toHaveText(/^[1-9]\d+ of 100000/);
  await control(page, 'stop').click();
  await settle(page);
  const atStop = await played.textContent();
  await control(page, 'stop').click();
  await expect(played).not.toHaveText(atStop);
});

test('the examples of code in docs/lab.md play', async ({ page, open }) => {
  const manual = await readFile(new URL('../../docs/lab.md', import.meta.url), 'utf8');
  const rows = manual.split('| Form | Example |')[1].split('\n\n')[0].split('\n').slice(2);
  const examples = rows.flatMap((row) => [...row.split('|')[2].matchAll(/`(.+?)`/g)].map(([, code]) => code));
  await open(SMALL);
  await goTo(page, 'tournament');
  await enter(page, examples.map((code, index) => [`${index}.js`, code]));
  await expect(page.locator('.lab-summary')).toHaveText(`Entries that play: ${examples.length}. Broken: 0.`);
});

test('on a phone, the keyboard alone changes the game, tunes a player and reads its table', async ({ page, open }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(SMALL);
  const reach = async (target, key) => {
    const isFocused = () => target.evaluate((element) => element.matches(':focus'));
    for (let presses = 0; presses < 30 && !(await isFocused()); presses++) await page.keyboard.press('Tab');
    await expect(target).toBeFocused();
    await page.keyboard.press(key);
    await settle(page);
    await expect(target).toBeFocused();
  };
  await reach(control(page, 'fold'), 'Enter');
  await reach(page.getByRole('button', { name: 'Ten and a Half', exact: true }), 'Space');
  await reach(page.getByRole('button', { name: 'Build a player' }), 'Enter');
  await reach(control(page, 'slide').first(), 'Home');
  await expect(control(page, 'slide').first()).toHaveAttribute('aria-valuetext', '0.5');
  await reach(control(page, 'table').first(), 'Enter');
  await expect(page.getByRole('rowheader', { name: 'My player' })).toBeVisible();
});

test('a number that the slider skips is typed key by key', async ({ page, open }) => {
  await open({ view: 'lab' });
  const field = page.getByRole('textbox', { name: 'Target score' });
  await field.clear();
  await field.pressSequentially('1000', { delay: 100 });
  await expect(page.getByRole('slider', { name: 'Target score' })).toHaveValue('1000');
  await expect(field).toBeFocused();
});
