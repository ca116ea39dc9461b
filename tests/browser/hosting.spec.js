// A whole game against Master, wherever the game may be put.

import { copyFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DUEL, expect, forgive, hostPage, movesPlayed, query, tag, test } from './support/hosts.js';
import { control, playToEnd } from './support/play.js';
import { DIST } from './support/server.js';

const policy = (text) => ({ 'content-security-policy': text });
const STRICT = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

test('the game that proves the solver ran is not the one played without it', async ({ page, site, duel, errors }) => {
  await page.route('**/site-solver.wasm*', (route) => route.abort());
  await page.goto(site.url + query(DUEL));
  expect(await movesPlayed(page)).not.toEqual(duel);
  await expect(page.getByRole('alert')).toContainText('The solver could not start');
  forgive(errors, /ERR_FAILED/);
});

for (const [situation, options] of Object.entries({
  'under a sub-path': { base: '/~teacher/course%201/game/' },
  'with the wrong type for wasm': { types: { '.wasm': 'application/octet-stream' } },
})) {
  test(`the site plays ${situation}`, async ({ page, host, duel }) => {
    const site = await host(options);
    await page.goto(site.url + query(DUEL));
    expect(await movesPlayed(page)).toEqual(duel);
  });
}

test('the site plays, styled, under a strict policy', async ({ page, host, duel, errors }) => {
  const allowed = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";
  const site = await host({ headers: policy(`${allowed}; require-trusted-types-for 'script'`) });
  await page.goto(site.url + query(DUEL));
  expect(await movesPlayed(page)).toEqual(duel);
  await expect(page.locator('body')).toHaveCSS('margin', '0px');
  forgive(errors, /inline (script|style)/);
});

test('the site plays with storage denied, and says so once', async ({ page, site, duel }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  });
  await page.goto(site.url + query(DUEL));
  expect(await movesPlayed(page)).toEqual(duel);
  await expect(page.getByRole('alert')).toHaveText([/nothing is saved/]);
});

test('the single file plays alone in a folder, with no network', async ({ page, context, duel }, info) => {
  const file = info.outputPath('第 3 课.html');
  await copyFile(join(DIST, 'push-your-luck.html'), file);
  await context.setOffline(true);
  const requested = [];
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || requested.push(request.url()));
  await page.goto(pathToFileURL(file) + query(DUEL));
  expect(await movesPlayed(page)).toEqual(duel);
  expect(requested).toHaveLength(1);
});

test('index.html plays from file://', async ({ page, duel }) => {
  await page.goto(pathToFileURL(join(DIST, 'index.html')) + query(DUEL));
  expect(await movesPlayed(page)).toEqual(duel);
});

for (const [kind, file, sandbox] of [
  ['cross-origin frame', 'index.html', ''],
  ['sandboxed frame', 'index.html', 'sandbox="allow-scripts"'],
  ['sandboxed frame of the single file', 'push-your-luck.html', 'sandbox="allow-scripts"'],
]) {
  test(`a ${kind} plays, fits its height and reports the end`, async ({ page, site, host, duel }) => {
    const canvas = `<!doctype html><script>
      const heights = [], records = [];
      addEventListener('message', ({ data }) => {
        if (data.subject === 'lti.frameResize') heights.push((frame.height = data.height));
        if (data.type === 'game-over') records.push(data.record);
      });
    </script><iframe id="frame" width="600" ${sandbox} src="${site.url}${file}${query({ ...DUEL, embed: '' })}"></iframe>`;
    await page.goto((await host()).add('course.html', canvas));
    const frame = page.frames()[1];
    await expect(frame.locator('footer')).toBeHidden();
    expect(await movesPlayed(frame)).toEqual(duel);
    await expect.poll(() => page.evaluate('records.map((record) => record.moves)')).toEqual([duel]);

    const unused = () => frame.evaluate(() => innerHeight - document.body.getBoundingClientRect().height);
    await expect.poll(async () => Math.floor(await unused())).toBe(0);
    // However tall the frame is made, the page asks for no more.
    await page.evaluate("frame.style.minHeight = '3000px'");
    await expect.poll(() => frame.evaluate('innerHeight')).toBe(3000);
    await frame.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    expect(Math.max(...(await page.evaluate('heights')))).toBeLessThan(900);
  });
}

for (const [situation, text, workers] of [
  ['a strict policy', `${STRICT}; worker-src blob:`, 1],
  ['Trusted Types', `${STRICT}; worker-src blob:; require-trusted-types-for 'script'; trusted-types push-your-luck`, 1],
  ['a policy that forbids workers', STRICT, 0],
]) {
  test(`the element plays under ${situation}`, async ({ page, site, duel, errors }) => {
    await page.goto(site.add('lesson.html', hostPage(tag(DUEL)), policy(text)));
    expect(await movesPlayed(page)).toEqual(duel);
    await expect(page.locator('.app')).toHaveCSS('display', 'flex');
    expect(page.workers()).toHaveLength(workers);
    if (workers === 0) forgive(errors, /worker/);
  });
}

test('the element looks and plays the same under aggressive CSS', async ({ page, site, duel }) => {
  const style = `<style>
    html { font-size: 3px; }
    * { box-sizing: content-box !important; color: red !important; font: italic 40px/4 serif !important;
        letter-spacing: 9px; text-align: right; text-transform: uppercase; white-space: pre; direction: rtl;
        --card: #fff; --die: 0; --face: 90px; --accent: red; --text: red; --felt: red; }
    button, div, p, svg, .app, .table { display: none !important; }
  </style>`;
  const pictures = [];
  for (const head of ['', style]) {
    await page.goto(site.add('lesson.html', hostPage(tag({ ...DUEL, id: pictures.length }), head)));
    expect(await movesPlayed(page)).toEqual(duel);
    pictures.push(
      await page.locator('.app, .app *').evaluateAll((nodes) =>
        nodes.map((node) => {
          const { color, font, width, height, textTransform } = getComputedStyle(node);
          return [color, font, width, height, textTransform].join();
        }),
      ),
    );
  }
  expect(pictures[1]).toEqual(pictures[0]);
});

test('the element speaks Chinese on a page in GBK', async ({ page, site, duel }) => {
  const headers = { 'content-type': 'text/html; charset=gbk' };
  await page.goto(site.add('lesson.html', hostPage(tag({ ...DUEL, lang: 'zh' })), headers));
  expect(await page.evaluate('document.characterSet')).toBe('GBK');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('贪婪骰子');
  expect(await movesPlayed(page)).toEqual(duel);
});

test('two elements, and two copies of the script, keep to themselves', async ({ page, site, duel }) => {
  await page.goto(site.add('lesson.html', hostPage(`${tag(DUEL)}<script src="push-your-luck.js"></script>${tag(DUEL)}`)));
  const [first, second] = await page.locator('push-your-luck').all();
  const untouched = await second.locator('.table').innerHTML();
  expect(await movesPlayed(page, first)).toEqual(duel);
  expect(await second.locator('.table').innerHTML()).toBe(untouched);
  expect(await movesPlayed(page, second)).toEqual(duel);
});

for (const manual of ['hosting.md', 'hosting.zh.md']) {
  test(`the snippets in ${manual} work`, async ({ page, site }) => {
    const text = await readFile(`docs/${manual}`, 'utf8');
    const [frame, listener, element, colours] = [...text.matchAll(/```(?:html|css)\n(.*?)```/gs)].map(([, code]) => code);
    const start = '<!doctype html><meta charset="utf-8">';
    await page.goto(site.add('tag.html', `${start}<style>${colours}</style>${element}`));
    await expect(control(page, 'roll')).toHaveCSS('background-color', 'rgb(255, 183, 3)');

    const short = `${site.url}index.html${query({ pace: 'instant', rules: '{"target":500}' })}&amp;`;
    await page.goto(site.add('frame.html', start + frame.replace('https://example.edu/game/index.html?', short) + listener));
    const logged = page.waitForEvent('console', { predicate: (message) => message.type() === 'log', timeout: 0 });
    await playToEnd(page.frameLocator('iframe'));
    expect(await (await logged).args()[0].jsonValue()).toMatchObject({ game: 'greed' });
    await expect(page.locator('iframe')).not.toHaveAttribute('height', '640');
  });
}

test.describe('a sentence says so', () => {
  const gbk = { 'content-type': 'text/html; charset=gbk' };

  test('where the policy forbids wasm', async ({ page, site }) => {
    const body = hostPage(tag({ lang: 'en' }) + tag({ lang: 'zh-CN' }));
    await page.goto(site.add('lesson.html', body, { ...gbk, ...policy("script-src 'self'") }));
    await expect(page.getByRole('alert')).toHaveText([/needs 'wasm-unsafe-eval'/, /安全策略.*'wasm-unsafe-eval'/]);
  });

  test('where Trusted Types leave out our policy', async ({ page, site, errors }) => {
    const text = "require-trusted-types-for 'script'; trusted-types theirs";
    await page.goto(site.add('lesson.html', hostPage(tag({})), policy(text)));
    await expect(page.getByRole('alert')).toContainText('trusted-types needs push-your-luck');
    forgive(errors, /Trusted/);
  });

  for (const missing of ['WebAssembly', 'CSSStyleSheet.prototype.replaceSync']) {
    test(`in a browser without ${missing}`, async ({ page, site }) => {
      await page.addInitScript(`delete window.${missing}`);
      for (const url of [site.url, site.add('lesson.html', hostPage(tag({})))]) {
        await page.goto(url);
        await expect(page.getByRole('alert')).toContainText('too old');
      }
    });
  }

  test('in a browser that cannot parse the script', async ({ page, site, errors }) => {
    // Such a browser also lacks the CSS feature that the page asks after.
    const html = await (await fetch(site.url)).text();
    site.add('index.html', html.replaceAll('container-type', 'not-yet-invented'));
    site.add('site.js', 'not yet invented');
    await page.goto(site.url);
    await expect(page.getByText('This browser is too old')).toBeVisible();
    await expect(page.getByText('Setting the table')).toBeHidden();
    forgive(errors, /SyntaxError/);
  });
});
