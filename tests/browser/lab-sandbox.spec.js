// Students' code is untrusted. Every address here is of a server that the test itself started.

import { createServer } from 'node:http';
import { expect, test } from './support/fixtures.js';
import { SMALL, editor, enter, figures, goTo, openEditor, reasons, settle, write } from './support/lab.js';
import { control, listenForRecords, playToEnd } from './support/play.js';

const SOUND = ['sound.js', 'turnPoints < 350'];

/** Code that throws what `attempt` comes to, which is the only way that it has to tell. */
const telling = (attempt) => `let got; try { got = ${attempt}; } catch (error) { got = error.name; } throw 'got ' + got; return true`;

async function tournament(page, open, files) {
  await open(SMALL);
  await goTo(page, 'tournament');
  await enter(page, files);
  return reasons(page);
}

test('each kind of mistake gets its message, with its line, and the rest go on', async ({ page, open }) => {
  const mistakes = {
    syntax: ['// first\nif (dice > 2 return true;\nreturn false;', /^Line 2: There is a syntax error/],
    unclosed: ['function play(s) {\n  return s.dice > 2;\n\n', /^Line 2: There is a syntax error: the code ends too soon/],
    anonymous: ['function (s) {\n  const a = 1;\n  return s.dice >> > 2;\n}', /^Line 3: There is a syntax error/],
    wide: ['const a = 1;\nreturn （dice > 2）；', /^Line 2: .*plain English forms/],
    exception: ['function play(s) {\r\n  if (s.dice < 5) return true;\r\n  return s.scores.at(9).x;\r\n}', /^Line 3: .*TypeError/],
    unknown: ['\n\nturnpoints < 300', /^Line 3: “turnpoints” is not defined/],
    cards: ['total < 6', /^Line 1: “total” belongs to the other game/],
    thrown: ['if (dice > 4)\n  throw "no";\nreturn true;', /^Line 2: .*\(no\)/],
    recursion: ['function play(s) {\n  return play(s);\n}', /^Line [12]: .*calling itself/],
    field: ['(s) =>\n  s.turnpoints < 300', /^Line 2: A position has no “turnpoints”/],
    number: ['return 1', /must answer true or false.*"dice":1.* → 1$/],
    nothing: ['if (dice > 2) return true;', /must answer true or false.* → undefined$/],
    promise: ['async (s) => true', /must answer true or false.*Promise/],
    positional: ['(dice, turnPoints) => turnPoints < 300', /given one object/],
    misnamed: ['function play(turnPoints) { return turnPoints < 300; }', /given one object/],
    comment: ['// to do', /gives no answer/],
    two: ['function a(s) { return true; }\nfunction b(s) { return false; }', /several functions \(a, b\)/],
    loop: ['while (dice > 0) {}\nreturn true;', /stopped after 5 seconds/],
  };
  const files = Object.entries(mistakes).map(([name, [code]]) => [`${name}.js`, code]);
  const said = await tournament(page, open, [...files, SOUND, ['other.js', 'dice > 2']]);
  for (const [name, [, message]] of Object.entries(mistakes)) expect.soft(said[name], name).toMatch(message);
  const ranking = await figures(page, 'ranking');
  expect([ranking.sound[0], ranking.other[0]].sort()).toEqual(['1', '2']);
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('the page stays alive during an endless loop, and an edit ends it', async ({ page, open }) => {
  await open(SMALL);
  await openEditor(page);
  await settle(page);
  await editor(page).fill('for (;;);\nreturn true;');
  await expect(page.locator('iframe')).toHaveCount(1);
  await write(page, 'dice > 2');
  await expect(page.locator('.lab-headline')).toContainText('Beats Master');
  await expect(page.locator('.lab-fault:visible, iframe')).toHaveCount(0);
});

test('code cannot reach the network', async ({ page, open, errors }) => {
  const heard = [];
  const server = createServer((request, response) => response.writeHead(200, { 'access-control-allow-origin': '*' }).end());
  server.on('request', ({ url }) => heard.push(url)).on('upgrade', ({ url }, socket) => heard.push(url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  const attempts = {
    xhr: `(() => { const r = new XMLHttpRequest(); r.open('GET', '${url}/xhr', false); r.send(); })()`,
    scripts: `importScripts('${url}/scripts')`,
    fetch: `fetch('${url}/fetch', { mode: 'no-cors' })`,
    socket: `new WebSocket('${url.replace('http', 'ws')}/socket')`,
    events: `new EventSource('${url}/events')`,
    module: `import('${url}/module')`,
    nested: `new Worker(URL.createObjectURL(new Blob(["fetch('${url}/nested')"])))`,
  };
  // Each holds back the table of answers, so that its worker lives long enough to send a request.
  const lingering = (attempt) => `if (!self.tried) {
    self.tried = true;
    const post = postMessage.bind(self);
    self.postMessage = (table) => setTimeout(post, 300, table);
    try { ${attempt}?.catch?.(() => {}); } catch {}
  }
  return dice > 2;`;
  try {
    const files = Object.entries(attempts).map(([name, attempt]) => [`${name}.js`, lingering(attempt)]);
    expect(await tournament(page, open, files)).toEqual({});
    expect(heard).toEqual([]);

    // The same attempts do get through from an ordinary worker.
    const unwalled = Object.values(attempts).map((attempt) => `try { ${attempt}?.catch?.(() => {}); } catch {}`);
    await page.evaluate((code) => void (window.kept = new Worker(URL.createObjectURL(new Blob([code])))), unwalled.join('\n'));
    await expect.poll(() => [...new Set(heard)].sort()).toEqual(Object.keys(attempts).map((name) => `/${name}`).sort());
    await page.close();
  } finally {
    server.closeAllConnections();
    server.close();
  }
  errors.length = 0;
});

test('code cannot reach the page or its storage', async ({ page, open }) => {
  const said = await tournament(page, open, [
    ['page.js', telling('[typeof document, typeof window, typeof parent, typeof top, typeof PushYourLuck]')],
    ['origin.js', telling('origin')],
    ['storage.js', telling('localStorage.length')],
    ['database.js', telling("indexedDB.open('any')")],
    ['caches.js', telling('caches.keys()')],
  ]);
  expect(said.page).toContain('got undefined,undefined,undefined,undefined,undefined');
  expect(said.origin).toContain('got null');
  expect(said.storage).toContain('got ReferenceError');
  expect(said.database).toContain('got SecurityError');
  expect(said.caches).toMatch(/got (Security|Reference)Error/);
});

test('an entry cannot touch another, or hand back anything but its choices', async ({ page, open }) => {
  const said = await tournament(page, open, [
    ['spoiler.js', 'self.mark = Object.prototype.mark = 1; Math.min = () => 0; return true;'],
    ['next.js', telling('[self.mark, {}.mark, Math.min(7, 8)].map(String)')],
    ['blocker.js', "postMessage({ kind: 'blocked', detail: '' }); return true;"],
    ['short.js', 'postMessage(new Uint8Array(3)); return true;'],
    ['markup.js', "throw '<img src=x>'; return true;"],
    SOUND,
  ]);
  expect(said.next).toContain('got undefined,undefined,7');
  expect([said.blocker, said.short]).toEqual(Array(2).fill('The code sent something other than its choices.'));
  expect(said.markup).toContain('<img src=x>');
  await expect(page.locator('.lab img')).toHaveCount(0);
  expect(Object.keys(said)).toEqual(['next', 'blocker', 'short', 'markup']);
});

const STRICT_HOSTS = {
  'no inline scripts': "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
  'no workers': "script-src 'self' 'unsafe-inline' 'unsafe-eval'; worker-src 'none'",
};
for (const [name, policy] of Object.entries(STRICT_HOSTS)) {
  test(`a host with ${name} runs no code, says so and offers the sliders`, async ({ page, site, errors }) => {
    const html = '<!doctype html><script src="push-your-luck.js"></script><push-your-luck view="lab" lang="en"></push-your-luck>';
    await page.goto(site.add('strict.html', html, { 'content-security-policy': policy }));
    await openEditor(page);
    await write(page, 'globalThis.hasRun = true; return true;');
    await expect(page.locator('.lab-fault')).toContainText('does not allow the sandbox');
    expect(await page.evaluate(() => window.hasRun)).toBeUndefined();

    await control(page, 'use-sliders').click();
    await expect(page.locator('.lab-headline')).toContainText('Beats Master');
    await goTo(page, 'tournament');
    await control(page, 'add-examples').click();
    await expect(page.locator('.lab-summary')).toContainText('Entries that play: 3. Broken: 0.');
    errors.splice(0, Infinity, ...errors.filter((error) => !/Content Security Policy/.test(error)));
  });
}

test('a built player takes a seat, and neither the record nor the address has its code', async ({ page, open }) => {
  await open({ ...SMALL, seed: 'seat' });
  const records = await listenForRecords(page);
  await openEditor(page);
  await write(page, 'const secretLimit = 0;\nturnPoints < secretLimit');
  await control(page, 'player-name').fill('小明');
  await control(page, 'sit').click();
  await playToEnd(page);
  const [record] = await records();
  expect(record.players).toEqual([{ name: '' }, { name: '小明' }]);
  expect(record.moves).toContain('bank');
  expect(JSON.stringify(record) + page.url()).not.toContain('secretLimit');
  await control(page, 'back').click();
  await expect(editor(page)).toContainText('secretLimit');
});

test('an entry is not called slow or blocked because the device slept while it ran', async ({ page, open }) => {
  await page.clock.install();
  await open(SMALL);
  await goTo(page, 'tournament');
  const busy = 'globalThis.until ??= performance.now() + 1500; while (performance.now() < until); return turnPoints < 300';
  // Alone, since an entry that is slow beside others gets a second run.
  const entered = enter(page, [['busy.js', busy]]);
  await page.locator('iframe[sandbox]').waitFor({ state: 'attached' });
  await page.clock.fastForward(13_000);
  await entered;
  expect(await reasons(page)).toEqual({});
});
