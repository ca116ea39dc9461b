// The element on someone else's page.

import { readFile } from 'node:fs/promises';
import { DUEL, expect, hostPage, tag, test } from './support/hosts.js';
import { choices, control, move, playToEnd } from './support/play.js';

const element = (page) => page.locator('push-your-luck');
const set = (page, name, value) => element(page).evaluate((node, pair) => node.setAttribute(...pair), [name, value]);
const title = (page) => page.getByRole('heading', { level: 1 });
const log = (page) => page.locator('.log li');

test('a change of attribute takes effect', async ({ page, site }) => {
  await page.goto(site.add('lesson.html', hostPage(tag(DUEL))));
  await move(page);
  await choices(page);
  const lines = await log(page).count();
  await set(page, 'lang', 'zh');
  await expect(title(page)).toHaveText('贪婪骰子');
  await expect(log(page)).toHaveCount(lines);

  await set(page, 'game', 'ten-and-a-half');
  await expect(page.getByRole('alert')).toContainText('rules');
  await element(page).evaluate((node) => node.removeAttribute('rules'));
  await expect(title(page)).toHaveText('十点半');
});

test("a link of ours is followed, until the page changes the game; the page's own anchors are not", async ({ page, site }) => {
  const url = site.add('lesson.html', hostPage(tag({ game: 'greed' })));
  await page.goto(url);
  await expect(title(page)).toHaveText('Greed');
  await page.goto(`${url}#push-your-luck?game=ten-and-a-half`);
  await expect(title(page)).toHaveText('Ten and a Half');
  await page.goto(`${url}#chapter-2`);
  await set(page, 'lang', 'zh');
  await expect(title(page)).toHaveText('十点半');
  await set(page, 'seed', 'next');
  await expect(title(page)).toHaveText('贪婪骰子');
});

/** Runs in the page: keeps count of what has been started and not yet stopped. */
function watchResources() {
  const [timers, listeners, sounds] = [new Set(), new Set(), []];
  const { setTimeout, setInterval, AudioContext } = window;
  window.setTimeout = (run, ms) => {
    const id = setTimeout(() => (timers.delete(id), run()), ms);
    return timers.add(id), id;
  };
  window.setInterval = (run, ms) => {
    const id = setInterval(run, ms);
    return timers.add(id), id;
  };
  const clear = window.clearTimeout;
  window.clearTimeout = window.clearInterval = (id) => (timers.delete(id), clear(id));
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  const isOurs = (listener) => listener instanceof HTMLElement || listener._wbg_cb_unref;
  EventTarget.prototype.addEventListener = function (name, listener, options) {
    if (isOurs(listener)) listeners.add(listener);
    addEventListener.call(this, name, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (name, listener, options) {
    listeners.delete(listener);
    removeEventListener.call(this, name, listener, options);
  };
  window.AudioContext = function () {
    return sounds[sounds.push(new AudioContext()) - 1];
  };
  window.resources = () => ({
    timers: timers.size > 0,
    listeners: listeners.size > 0,
    sounds: sounds.some((sound) => sound.state !== 'closed'),
  });
}

test('removal stops everything, and putting it back resumes the game', async ({ page, site }) => {
  await page.addInitScript(watchResources);
  await page.goto(site.add('lesson.html', hostPage(tag({ ...DUEL, pace: 'slow', opponents: 'master,timid,steady' }))));
  await control(page, 'settings').click();
  await page.getByRole('group', { name: 'Sound' }).getByText('On').click();
  await control(page, 'close-settings').click();
  await move(page);
  await expect.poll(() => page.workers()).toHaveLength(1);
  await expect.poll(() => page.evaluate('resources().sounds')).toBe(true);
  if (!(await page.evaluate('resources().timers'))) await move(page);

  const before = await element(page).evaluate((node) => {
    const running = window.resources();
    (window.removed = node).remove();
    return running;
  });
  expect(before).toEqual({ timers: true, listeners: true, sounds: true });
  await expect.poll(() => page.evaluate('resources()')).toEqual({ timers: false, listeners: false, sounds: false });
  await expect.poll(() => page.workers()).toEqual([]);

  await page.evaluate('document.body.append(removed)');
  await expect(log(page).nth(1)).toBeAttached();
});

test('the page may remove the element when it hears game-over', async ({ page, site }) => {
  const script = "<script>addEventListener('game-over', ({ target }) => target.remove())</script>";
  await page.goto(site.add('lesson.html', hostPage(tag(DUEL), script)));
  await expect(async () => {
    await page.locator('[data-action="bank"], [data-action="roll"]').evaluateAll((all) => all.forEach((one) => one.click()));
    expect(await element(page).count()).toBe(0);
  }).toPass({ intervals: [10] });
});

test('an element that is moved keeps its own game', async ({ page, site }) => {
  await page.goto(site.add('lesson.html', hostPage(tag(DUEL) + tag(DUEL))));
  await move(element(page).first());
  await choices(element(page).first());
  const lines = await log(element(page).first()).allTextContents();
  await element(page).first().evaluate((node) => document.body.append(node));
  await expect(log(element(page).last())).toHaveText(lines);
  await expect(log(element(page).first())).not.toHaveText(lines);
});

test('the page sets its colours, and can hide it', async ({ page, site }) => {
  const style = '<style>body { --pyl-felt: rgb(1, 2, 3); --pyl-accent: rgb(4, 5, 6); --pyl-height: 700px }</style>';
  await page.goto(site.add('lesson.html', hostPage(tag(DUEL), style)));
  await expect(page.locator('.app')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.locator('.app')).toHaveCSS('height', '700px');
  await expect(page.locator('.primary').first()).toHaveCSS('background-color', 'rgb(4, 5, 6)');
  await page.evaluate("document.body.style.visibility = 'hidden'");
  await expect(page.locator('.app')).toBeHidden();
});

test('it takes no focus, scroll, keys, styles, globals or history', async ({ page, site }) => {
  const body = `<input autofocus><p style="height: 2000px">${tag({ ...DUEL, lang: 'zh' })}`;
  const state = () =>
    page.evaluate(() => ({
      focus: document.activeElement.localName,
      scroll: scrollY,
      address: [location.href, history.length, history.state],
      page: [document.title, document.documentElement.lang, document.querySelectorAll('*').length],
      styles: document.styleSheets.length + document.adoptedStyleSheets.length,
      globals: Object.keys(window).filter((name) => name !== 'PushYourLuck' && !name.startsWith('__')),
    }));
  site.add('push-your-luck.js', '');
  await page.goto(site.add('lesson.html', hostPage(body)));
  await expect(page.locator('input')).toBeFocused();
  const alone = await state();
  site.add('push-your-luck.js', undefined);
  await page.reload();

  await choices(page);
  const lines = await log(page).count();
  await page.keyboard.type('10y');
  await expect(page.locator('body > input')).toHaveValue('10y');
  await expect(log(page)).toHaveCount(lines);
  await playToEnd(page, (button) => button.dispatchEvent('click'));
  expect(await state()).toEqual(alone);
});

test('its keys work once it is clicked, and the rest reach the page', async ({ page, site }) => {
  const script = "<script>const keys = []; addEventListener('keydown', (event) => keys.push(event.key))</script>";
  await page.goto(site.add('lesson.html', hostPage(tag(DUEL), script)));
  await choices(page);
  const lines = await log(page).count();
  await page.keyboard.press('1');
  await expect(log(page)).toHaveCount(lines);
  await title(page).click();
  await page.keyboard.type('1x');
  await expect(log(page)).not.toHaveCount(lines);
  expect(await page.evaluate('keys')).toEqual(['1', 'x']);
});

for (const manual of ['docs/hosting.md', 'docs/hosting.zh.md']) {
  test(`the snippets in ${manual} work as pasted`, async ({ page, site }) => {
    const text = (await readFile(manual, 'utf8')).replaceAll('https://example.edu/game/', site.url);
    const blocks = (language) => text.split(`\`\`\`${language}\n`).slice(1).map((rest) => rest.split('```')[0]);
    const body = `<!doctype html><meta charset="utf-8"><style>${blocks('css')}</style>${blocks('html').join('')}`;
    await page.goto(site.add('lesson.html', body));
    await expect(page.locator('.app')).toHaveCSS('background-color', 'rgb(29, 53, 87)');
    await expect(page.getByText('Chrome 109')).toBeHidden();
    await expect(control(page.frameLocator('iframe'), 'roll')).toBeEnabled();
    await expect(page.locator('iframe')).not.toHaveAttribute('height', '640');

    // A browser that cannot parse the script leaves the tag as it is.
    site.add('push-your-luck.js', '');
    await page.reload();
    await expect(page.getByText('Chrome 109')).toBeVisible();
  });
}
