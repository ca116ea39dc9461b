// The static site: its first load, installing it, playing offline, and new deployments.

import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DUEL, expect, forgive, holdBack, hostPage, movesPlayed, query, tag, test } from './support/hosts.js';
import { control } from './support/play.js';
import { DIST } from './support/server.js';

const STAMPED = (await readdir(DIST)).filter((name) => /^index\.html$|\.(js|wasm)$/.test(name));
const built = (name) => readFile(join(DIST, name), 'latin1');
const builtVersion = async () => (await built('index.html')).match(/site\.js\?v=(\w+)/)[1];
const NEXT = '1'.repeat(16);

/** Serves these files as another build would have them. Its wasm and bindings fit only each other. */
async function deploy(site, version, names = STAMPED) {
  for (const name of names) {
    const text = (await built(name)).replaceAll(await builtVersion(), version);
    site.add(name, Buffer.from(text.replaceAll('xz-program', version.slice(0, 10)), 'latin1'));
  }
}

async function expectVersion(page, version) {
  await expect(page.locator('script[src^="site.js"]')).toHaveAttribute('src', `site.js?v=${version}`);
  await expect(page.locator('.app')).toBeVisible();
}

const storedVersions = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)));

async function expectStored(page, versions) {
  await expect.poll(() => storedVersions(page)).toEqual(versions);
  const isSettled = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === 'activated' && navigator.serviceWorker.controller === active;
  };
  await expect.poll(() => page.evaluate(isSettled)).toBe(true);
}

test('the files that are weighed are those that the first throw needs', async ({ page, site }) => {
  const weighed = (await readFile('xtask/first-load.txt', 'utf8')).trim().split('\n');
  // The clock stands still, so the offline copy waits as it would for a prompt player.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.route('**/site-solver.wasm*', () => {});
  await page.goto(site.url + query({ game: 'greed', opponents: 'master' }));
  await expect(control(page, 'roll')).toBeEnabled();
  // A browser asks for the manifest when it likes, and only some ask for the larger icon.
  await fetch(new URL(await page.locator('[rel="apple-touch-icon"]').getAttribute('href'), site.url));
  await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  await expect.poll(() => [...new Set(site.requested)].sort()).toEqual(weighed.sort());
  expect(site.requested.filter((name) => name === 'site.wasm')).toHaveLength(1);
});

test('the first response alone paints the page, and starts the wasm loading', async ({ page, site }) => {
  await page.route('**/site.js*', () => {});
  await page.goto(site.url + query(DUEL), { waitUntil: 'commit' });
  await expect(page.getByText('Setting the table')).toBeVisible();
  await expect(page.getByText('This browser is too old')).toBeHidden();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(11, 53, 40)');
  await expect.poll(() => site.requested).toContain('site.wasm');
});

test('the keys work on index.html before anything is clicked', async ({ page, open }) => {
  await open(DUEL);
  const lines = await page.locator('.log li').count();
  await page.keyboard.press('1');
  await expect(page.locator('.log li')).not.toHaveCount(lines);
});

test('Chromium finds the site installable', async ({ playwright, launchOptions, host }, info) => {
  // Nothing can be installed from the private window that other tests have.
  const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), launchOptions);
  const page = await context.newPage();
  await page.goto((await host({ base: '/game/' })).url);
  const session = await context.newCDPSession(page);
  const found = { ...(await session.send('Page.getAppManifest')), ...(await session.send('Page.getInstallabilityErrors')) };
  await context.close();
  expect(found).toMatchObject({ url: expect.stringContaining('/game/manifest'), errors: [], installabilityErrors: [] });
});

test('after one visit the site plays offline, solver included', async ({ page, host, duel }) => {
  const site = await host({ base: '/game/', headers: { 'cache-control': 'no-store' } });
  await page.goto(site.url);
  await expectStored(page, [await builtVersion()]);
  await site.close();
  await page.goto(`${site.url}index.html${query(DUEL)}`);
  expect(await movesPlayed(page)).toEqual(duel);
  await page.goto(site.url);
  await expect(control(page, 'play').first()).toBeVisible();
});

test('a returning player gets each deployment at once, and then has it offline', async ({ page, host, duel }) => {
  const site = await host({ headers: { 'cache-control': 'max-age=600' } });
  const versions = [await builtVersion(), NEXT, '2'.repeat(16)];
  for (const [index, version] of versions.entries()) {
    await deploy(site, version);
    await page.goto('about:blank');
    await page.goto(site.url);
    await expectVersion(page, version);
    await expectStored(page, versions.slice(Math.max(index - 1, 0), index + 1));
  }
  await site.close();
  await page.goto(site.url + query(DUEL));
  await expectVersion(page, versions[2]);
  expect(await movesPlayed(page)).toEqual(duel);
});

test('a tab left open keeps its own solver when another tab updates', async ({ page, context, site, duel }) => {
  await page.goto(site.url + query(DUEL));
  await expectStored(page, [await builtVersion()]);
  await deploy(site, NEXT);
  const other = await context.newPage();
  await other.goto(site.url);
  await expectStored(other, [await builtVersion(), NEXT]);
  expect(await movesPlayed(page)).toEqual(duel);
  await expectVersion(page, await builtVersion());
});

test('a half-finished upload is not stored', async ({ page, site }) => {
  await page.goto(site.url);
  await expectStored(page, [await builtVersion()]);
  await deploy(site, NEXT, ['site-worker.js', 'index.html', 'site.js', 'site.wasm']);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect(outcome).toBe('redundant');
  await site.close();
  await page.reload();
  await expectVersion(page, await builtVersion());
});

test('other pages in the folder are left to the network', async ({ page, site }) => {
  await page.goto(site.url);
  await expectStored(page, [await builtVersion()]);
  site.requested.length = 0;
  await page.goto(site.add('lesson.html', hostPage(tag({}))));
  expect(site.requested).toEqual(expect.arrayContaining(['lesson.html', 'push-your-luck.js']));
  // An open page may still ask for its icon, and would log the refusal.
  await page.goto('about:blank');
  await site.close();
  await expect(page.goto(`${site.url}lesson.html`)).rejects.toThrow('ERR_CONNECTION_REFUSED');
});

test('only index.html registers a service worker, and never in place of another', async ({ page, site }) => {
  const scripts = () =>
    page.evaluate(async () => {
      const all = await navigator.serviceWorker.getRegistrations();
      return all.map(({ installing, waiting, active }) => (installing ?? waiting ?? active).scriptURL);
    });
  const visit = async (url) => {
    await page.goto(url);
    await expect(page.locator('.app')).toBeVisible();
    await page.clock.runFor(10_000);
    await page.waitForTimeout(500);
  };
  await page.clock.install();
  await visit(site.add('lesson.html', hostPage(tag({}))));
  await visit(`${site.url}push-your-luck.html`);
  expect(await scripts()).toEqual([]);

  const theirs = site.add('theirs.js', '');
  await page.evaluate((url) => navigator.serviceWorker.register(url).then(() => navigator.serviceWorker.ready), theirs);
  await visit(site.url);
  expect(await scripts()).toEqual([theirs]);
});

test.describe('with no service worker', () => {
  test.beforeEach(({ context }) => context.addInitScript('delete Navigator.prototype.serviceWorker'));

  for (const cached of [['index.html'], ['index.html', 'site.js'], ['index.html', 'site.wasm']]) {
    test(`a cache that still holds ${cached.join(' and ')} gives way whole`, async ({ page, site }) => {
      for (const name of cached) {
        site.add(name, Buffer.from(await built(name), 'latin1'), { 'cache-control': 'max-age=600' });
      }
      await page.goto(site.url);
      await expectVersion(page, await builtVersion());
      await deploy(site, NEXT);
      await page.goto('about:blank');
      await page.goto(site.url, { waitUntil: 'commit' });
      await expectVersion(page, NEXT);
    });
  }

  test('an open tab that needs the solver moves to the new deployment with its game', async ({ page, site, duel }) => {
    const letSolverIn = await holdBack(page, '**/site-solver.wasm*');
    await page.goto(site.url + query(DUEL));
    await control(page, 'roll').click();
    await deploy(site, NEXT);
    letSolverIn();
    await expectVersion(page, NEXT);
    await expect(page.locator('.log li').nth(1)).toBeAttached();
    expect(await movesPlayed(page)).toEqual(duel);
  });

  test('a host that keeps serving a mixture gets one reload, and then a sentence', async ({ page, site }) => {
    await deploy(site, NEXT, ['index.html', 'site.js']);
    await page.goto(site.url, { waitUntil: 'commit' });
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    expect(site.requested.filter((name) => name === 'index.html')).toHaveLength(2);
  });

  test('the script stands in for a wasm file that the host refuses', async ({ page, site, duel, errors }) => {
    await page.route('**/site.wasm*', (route) => route.fulfill({ status: 404 }));
    await page.goto(site.url + query(DUEL));
    expect(await movesPlayed(page)).toEqual(duel);
    forgive(errors, /404/);
  });
});

for (const [tile, title] of [['lab', 'Lab'], ['teach', 'Use in your course']]) {
  test(`Home leads to ${title}, whose wasm it has yet to load`, async ({ page, open }) => {
    await open();
    await control(page, tile).click();
    await expect(page.locator('.bar h1').first()).toHaveText(title);
    await page.goBack();
    await expect(control(page, 'play')).toHaveCount(2);
  });
}
