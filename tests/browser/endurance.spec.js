// Long runs, driven from inside the page so that they are quick.

import { expect, test } from './support/fixtures.js';
import { choices, control } from './support/play.js';
import { CARDS, GREED, SHORT_GREED } from './support/tables.js';

test.describe.configure({ timeout: 300_000 });

/** Clicks, types and presses keys at random. Lists the controls that it used, and those that dropped the focus. */
async function monkey({ seed, steps }) {
  const random = (below) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below);
  const pick = (list) => list[random(list.length)];
  const table = document.querySelector('push-your-luck');
  const [used, dropped] = [[], []];
  for (let step = 0; step < steps; step++) {
    const usable = [...table.shadowRoot.querySelectorAll('[data-action]:not([type=file])')].filter((control) => control.checkVisibility());
    const own = usable.filter((control) => control.matches('.screen [data-action]:not([aria-disabled])'));
    const control = pick(own.length > 0 && random(5) > 0 ? own : usable);
    used.push(control.dataset.action);
    control.focus();
    if (random(40) === 0) {
      table.setAttribute(...pick([['lang', 'zh'], ['lang', 'en'], ['coach', 'always'], ['coach', 'off'], ['seed', step]]));
    } else if (random(5) === 0) {
      control.dispatchEvent(new KeyboardEvent('keydown', { key: pick([...'1012ynasc', 'Escape']), bubbles: true }));
    } else if (control.matches('button, [type=checkbox]')) {
      control.click();
    } else {
      control.value = control.options ? pick(control.options).value : pick(['', '5', '500', '<b>', '小明']);
      control.dispatchEvent(new Event('input', { bubbles: true }));
    }
    if (document.activeElement !== table) dropped.push(control.dataset.action);
    if (step % 10 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return { used, dropped };
}

/** Where each monkey starts, controls that it must come to, and a tab to open first. */
const STARTS = {
  Greed: [{ ...SHORT_GREED, preset: 'tavern' }, 'roll bank keep review'],
  'Ten and a Half': [CARDS, 'hit stand again'],
  home: [{ seed: 'a', rules: SHORT_GREED.rules }, 'play setup'],
  'the editor': [{ seed: 'a', rules: SHORT_GREED.rules, view: 'rules', lang: 'en' }, 'edit choose', 'Got it', /^Rules: /],
  'real dice': [{ ...SHORT_GREED, view: 'score' }, 'face undo bust correct'],
  'the lab': [{ ...SHORT_GREED, view: 'lab' }, 'choose preset slide'],
  "the teacher's page": [{ ...SHORT_GREED, view: 'teach' }, 'address'],
  'the exercise': [{ ...SHORT_GREED, view: 'exercise' }, 'choose download'],
  marking: [{ ...SHORT_GREED, view: 'teach', lang: 'en' }, 'paste', 'Mark hand-ins'],
};

for (const [start, [options, wanted, ...presses]] of Object.entries(STARTS)) {
  test(`from ${start}, a monkey causes no error, drops no focus and leaves no table stuck`, async ({ page, open }) => {
    const used = [];
    for (let seed = 1; seed <= 4; seed++) {
      await open(options);
      for (const name of presses) await page.getByRole('button', { name }).click();
      const visit = await page.evaluate(monkey, { seed, steps: 120 });
      used.push(...visit.used);
      expect.soft(visit.dropped).toEqual([]);
      // The monkey may have set computers a long game at a slow pace.
      for (const pace of ['fast', 'instant']) await page.locator('push-your-luck').first().evaluate((table, pace) => table.setAttribute('pace', pace), pace);
      if (await page.locator('.table').count()) await choices(page);
      await page.reload();
      await expect(page.locator('.app').first()).toBeVisible();
    }
    expect(wanted.split(' ').filter((action) => !used.includes(action))).toEqual([]);
  });
}

/** Plays until `count` more games have ended. */
async function playGames(count) {
  const table = document.querySelector('push-your-luck');
  const enabled = (action) => table.shadowRoot.querySelector(`[data-action="${action}"]:not([aria-disabled])`);
  // No person outruns the database, and writes that wait in line would look like a leak.
  const untilStored = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    if ((await indexedDB.databases()).length === 0) return;
    const opening = indexedDB.open('push-your-luck');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    await new Promise((resolve) => (opening.result.transaction('entries', 'readwrite').oncomplete = resolve));
    opening.result.close();
  };
  const counting = new AbortController();
  table.addEventListener('game-over', () => count--, { signal: counting.signal });
  for (let presses = 1; count > 0; presses++) {
    const leaves = !table.shadowRoot.querySelector('.ending') && enabled('leave');
    (leaves || ['bank', 'stand', 'roll', 'again'].map(enabled).find(Boolean))?.click();
    await (presses % 50 === 0 ? untilStored() : undefined);
  }
  await untilStored();
  counting.abort();
}

test('a thousand games in one tab leave memory, nodes and listeners flat', async ({ page, context, open }) => {
  await page.addInitScript(() => {
    window.memories = new Set();
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      // Given bytes instead of a module, it returns both the module and the instance.
      window.memories.add((made.instance ?? made).exports.memory);
      return made;
    };
  });
  await open({ ...GREED, opponents: 'timid', rules: '{"target":500,"entryPoints":0}' });
  // A tune needs a large buffer for a moment, which makes the memory grow once or twice, at no set time.
  await control(page, 'settings').click();
  await page.getByRole('group', { name: 'Sound' }).getByRole('button', { name: 'Off' }).click();
  await page.keyboard.press('Escape');
  const devtools = await context.newCDPSession(page);
  const use = (options) =>
    page.locator('push-your-luck').evaluate((table, options) => {
      for (const [name, value] of Object.entries(options)) table.setAttribute(name, value);
    }, options);

  /** Ends on the same screen each time, so that the measures compare. */
  async function measureAfter(games) {
    await use({ game: 'greed', rules: '{"target":500,"entryPoints":0}' });
    await page.evaluate(playGames, games / 2);
    await use({ game: 'ten-and-a-half', rules: '' });
    await page.evaluate(playGames, games / 2);
    await page.locator('[data-action="leave"]').dispatchEvent('click');
    // The browser holds removed nodes until it has drawn again, and may need several collections.
    for (let round = 0; round < 3; round++) {
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 100))));
      await devtools.send('HeapProfiler.collectGarbage');
    }
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const wasm = await page.evaluate(() => [...window.memories].reduce((sum, memory) => sum + memory.buffer.byteLength, 0));
    return { nodes, listeners: jsEventListeners, heap: usedSize, wasm };
  }

  const early = await measureAfter(300);
  const late = await measureAfter(700);
  expect(early.wasm).toBeGreaterThan(0);
  expect(late.listeners).toBeLessThanOrEqual(early.listeners + 5);
  expect(late.nodes).toBeLessThanOrEqual(early.nodes + 100);
  expect(late.heap - early.heap).toBeLessThan(1_000_000);
  expect(late.wasm - early.wasm).toBeLessThanOrEqual(2 * 65_536);
});
