// The solver loads by itself, and comes back when its worker or the network fails.

import { DUEL, expect, forgive, movesPlayed, query, test } from './support/hosts.js';
import { choices, control } from './support/play.js';
import { GREED, press } from './support/tables.js';

const SOLVER = '**/site-solver.wasm*';

test.use({ serviceWorkers: 'block' });

/** Runs in the page: counts the replies that workers send. */
function countReplies() {
  window.replies = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener('message', ({ data }) => typeof data.news === 'object' && window.replies++);
    }
  };
}

async function openWarm(page, url) {
  await page.addInitScript(countReplies);
  await page.goto(url);
  await expect.poll(() => page.evaluate('replies')).toBeGreaterThan(0);
}

/** Banks as soon as it can, until Master has a choice and no solver. */
async function playUntilMasterChooses(page) {
  await expect(async () => {
    for (const action of ['bank', 'roll']) await control(page, action).dispatchEvent('click');
    expect(await page.locator('.referee').textContent()).toMatch(/Master is (working|waiting)/);
  }).toPass({ intervals: [20] });
}

test('Home does not load the solver', async ({ page, site }) => {
  await page.goto(site.url + query({ pace: 'instant' }), { waitUntil: 'networkidle' });
  await press(page, 'setup');
  await expect(control(page, 'start')).toBeVisible();
  expect(site.requested).not.toContain('site-solver.wasm');
});

test('the rules are solved before the first throw, and a hint needs nothing more', async ({ page, site }) => {
  await openWarm(page, site.url + query({ ...GREED, pace: 'instant' }));
  const [worker] = page.workers();
  await press(page, 'roll', 'hint');
  await expect(page.locator('.hint-options')).toBeVisible();
  expect(page.workers()).toEqual([worker]);
  expect(site.requested.filter((name) => name === 'site-solver.wasm')).toHaveLength(1);
  expect(site.requested).not.toContain('push-your-luck.js');
});

const DEATHS = {
  'with an error': () => {
    self.onmessage = () => {
      throw new Error('sabotage');
    };
  },
  'without a word': () => void setTimeout(() => self.close()),
};
for (const [how, die] of Object.entries(DEATHS)) {
  test(`a worker that dies ${how} is started again, and Master plays on`, async ({ page, site, duel, errors }) => {
    await openWarm(page, site.url + query(DUEL));
    await page.workers()[0].evaluate(die);
    expect(await movesPlayed(page)).toEqual(duel);
    await expect(page.getByRole('alert')).toHaveCount(0);
    errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('sabotage')));
  });
}

test('if every worker dies, the player is told and the game goes on', async ({ page, site, duel }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.request) setTimeout(() => this.dispatchEvent(new ErrorEvent('error')));
      else postMessage.call(this, message);
    };
  });
  await page.goto(site.url + query(DUEL));
  expect(await movesPlayed(page)).not.toEqual(duel);
  await expect(page.getByRole('alert')).toContainText('The solver could not start');
});

test('a stalled download is blamed on the network, and the player can go on', async ({ page, site }) => {
  await page.route(SOLVER, () => {});
  await page.goto(site.url + query(DUEL));
  await playUntilMasterChooses(page);
  await expect(page.getByRole('alert')).toContainText('network');
  await expect(page.locator('.referee')).toContainText('Master is waiting for the network');
  await press(page, 'go-on');
  expect(await choices(page)).toContain('roll');
  await expect(page.getByRole('alert')).toContainText('Calculator');
});

test('a stalled download starts again by itself, and Master makes the choice that waited', async ({ page, site, duel }) => {
  let isDown = true;
  await page.route(SOLVER, (route) => isDown || route.continue());
  await page.goto(site.url + query(DUEL));
  await playUntilMasterChooses(page);
  await expect(control(page, 'go-on')).toBeVisible();
  isDown = false;
  expect(await movesPlayed(page)).toEqual(duel);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a player who needs no solver hears nothing of its failure', async ({ page, site, errors }) => {
  await page.route(SOLVER, (route) => route.abort());
  const failed = page.waitForEvent('requestfailed');
  await page.goto(site.url + query({ ...DUEL, opponents: 'timid' }));
  await failed;
  await press(page, 'roll');
  await choices(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.unrouteAll();
  forgive(errors, /ERR_FAILED/);
});

for (const [when, isAnnounced] of [
  ['the browser says that it is online', true],
  ['the network returns unannounced', false],
]) {
  test(`a failed download is made again when ${when}, and Master plays again`, async ({ page, site, duel, errors }) => {
    await page.route(SOLVER, (route) => route.abort());
    await page.goto(site.url + query({ ...DUEL, coach: 'always' }));
    await expect(page.getByRole('alert')).toContainText('The solver could not start');
    // With every timer cleared, only the event can bring it back.
    if (isAnnounced) await page.evaluate(() => Array.from({ length: setTimeout(() => {}) }, (_, id) => clearTimeout(id)));
    await page.unrouteAll();
    if (isAnnounced) await page.evaluate(() => dispatchEvent(new Event('online')));

    await expect(page.locator('.chances')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    expect(await movesPlayed(page)).toEqual(duel);
    forgive(errors, /ERR_FAILED/);
  });
}
