// One seed gives the same games in Chromium, Firefox and WebKit, and each solves Greed correctly.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { firefox, webkit } from './support/engines.js';
import { expect, hostPage, query, tag, test } from './support/hosts.js';
import { DIST } from './support/server.js';

const answers = JSON.parse(await readFile('tests/reference/answers.json', 'utf8'));
const SINGLE_FILE = pathToFileURL(join(DIST, 'push-your-luck.html')).href;

const COMMON = { seed: 'café 三个引擎', opponents: 'master', pace: 'instant', lang: 'en' };
const GREED = query({ ...COMMON, game: 'greed' });
const CARDS = query({ ...COMMON, game: 'ten-and-a-half', preset: 'folk' });

/** Styles for the element's parent, and the width that each leaves it. */
const LAYOUTS = {
  'width: 280px': 280,
  'width: 500px; display: flex': 500,
  'width: 300px; display: flex': 300,
  'width: 500px; display: flex; flex-direction: column; align-items: center': 500,
  'width: 500px; display: grid; place-items: center': 500,
  'width: 600px; display: grid; grid-template-columns: 1fr 1fr': 300,
  'float: left': 320,
};

// These run in the page, where every driver behaves alike.

async function middleOfFirstButton() {
  for (;;) {
    const button = document.querySelector('push-your-luck').shadowRoot?.querySelector('.buttons button:not([aria-disabled])');
    if (button) {
      button.addEventListener('click', (event) => (window.wasClicked = event.isTrusted), { once: true });
      button.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = button.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

async function finishGame() {
  const root = document.querySelector('push-your-luck').shadowRoot;
  const enabled = (action) => root.querySelector(`[data-action="${action}"]:not([aria-disabled], [hidden])`);
  const errors = [];
  let record;
  addEventListener('error', (event) => errors.push(event.message));
  addEventListener('game-over', (event) => (record = event.detail.record));
  while (!record && errors.length === 0) {
    ['bank', 'stand', 'roll', 'again'].map(enabled).find(Boolean)?.click();
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  errors.push(...[...root.querySelectorAll('[role="alert"]')].map((alert) => alert.textContent));
  const overflow = document.documentElement.scrollWidth - document.documentElement.clientWidth;
  return { record: JSON.stringify(record), errors, overflow, wasClicked: window.wasClicked };
}

async function play(page, url) {
  await page.goto(url);
  await page.mouse.click(...(await page.evaluate(middleOfFirstButton)));
  const { record, ...rest } = await page.evaluate(finishGame);
  expect(rest).toEqual({ errors: [], overflow: 0, wasClicked: true });
  return JSON.parse(record);
}

async function expectSolve(page) {
  const { winChances } = await page.evaluate(async () => ({ winChances: (await PushYourLuck.greed.solve()).winChances }));
  expect(Math.abs(winChances[0] - answers.greedTwoPlayers[0].firstPlayerWins)).toBeLessThan(1e-5);
}

async function expectFit(page, site) {
  const boxes = Object.keys(LAYOUTS).map((style) => `<div style="${style}">${tag({ game: 'greed' })}</div>`);
  await page.goto(site.add('layouts.html', hostPage(boxes.join(''))));
  const widths = () =>
    [...document.querySelectorAll('push-your-luck')].map(({ shadowRoot }) => shadowRoot.querySelector('.app')?.scrollWidth);
  await expect.poll(() => page.evaluate(widths)).toEqual(Object.values(LAYOUTS));
}

/** Options, and the controls to press, by their action or their label. */
const VISITS = [
  [{ view: 'ladder' }, 'play'],
  [{ view: 'daily' }],
  [{ view: 'puzzles' }, 'roll'],
  [{ view: 'puzzles', game: 'ten-and-a-half' }, 'hit'],
  [{ view: 'profiles' }],
  [{}, 'setup', 'house-rules'],
  [{ game: 'ten-and-a-half', preset: 'home', seat: 2 }, 'stand'],
  [{ view: 'score' }, '1', '1', '1', '5', '2', '3', 'bank', 'bust', 'sheet'],
  [{ view: 'score' }, '1', '1', '1', '5', '2', '3', 'master'],
  [{ view: 'exercise' }],
  [{ view: 'exercise' }, 'My output', 'add'],
  [{ view: 'exercise' }, 'Set up'],
  [{ view: 'exercise' }, 'Mark hand-ins'],
];

async function pressAll(names) {
  const errors = [];
  addEventListener('error', (event) => errors.push(event.message));
  const all = (selector) => [...(document.querySelector('push-your-luck').shadowRoot?.querySelectorAll(selector) ?? [])];
  const named = (name) => (button) => [button.dataset.action, button.getAttribute('aria-label'), button.textContent].includes(name);
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 20));
    return find();
  };
  await until(() => all('.app')[0]);
  for (const name of names) (await until(() => all('button:not([aria-disabled], [hidden])').find(named(name)))).click();
  await until(() => all('[role="progressbar"]:not([hidden])').length === 0);
  const [app] = all('.app');
  return { errors, overflow: app.scrollWidth - app.clientWidth, hasText: all('.screen')[0].textContent.trim() !== '' };
}

test('Chromium plays both games, solves, and fits the element to its width', async ({ page, site }) => {
  expect(await play(page, site.url + GREED)).toMatchObject({ game: 'greed', seed: COMMON.seed });
  expect(await play(page, site.url + CARDS)).toMatchObject({ game: 'ten-and-a-half', seed: COMMON.seed });
  await expectSolve(page);
  await expectFit(page, site);
});

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays the same games as Chromium, solves, and fits the element`, async ({ page, site }, info) => {
    test.skip(!process.env.ALL_BROWSERS, 'runs under cargo xtask test --all-browsers');
    test.slow();
    const other = await launch();
    try {
      for (const [index, url] of [site.url + GREED, site.url + CARDS, SINGLE_FILE + GREED].entries()) {
        expect(await play(other, url)).toEqual(await play(page, url));
        await writeFile(info.outputPath(`${index}.png`), await other.screenshot());
        await expectSolve(other);
      }
            await expectFit(other, site);
    } finally {
      await other.close();
    }
  });

  test(`${name} shows the ladder, puzzles, real dice and the exercise`, async ({ site }, info) => {
    test.skip(!process.env.ALL_BROWSERS, 'runs under cargo xtask test --all-browsers');
    test.slow();
    const other = await launch();
    try {
      await other.setViewportSize({ width: 500, height: 800 });
      for (const [index, [options, ...names]] of VISITS.entries()) {
        await other.goto(site.url + query({ seed: `visit ${index}`, pace: 'instant', lang: 'en', ...options }));
        expect(await other.evaluate(pressAll, names), `visit ${index}`).toEqual({ errors: [], overflow: 0, hasText: true });
        await writeFile(info.outputPath(`${index}.png`), await other.screenshot());
      }
    } finally {
      await other.close();
    }
  });
}
