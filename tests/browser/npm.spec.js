// The npm package, installed from its tarball into an empty folder.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import ts from 'typescript';
import { build, createServer, preview } from 'vite';
import { expect, test } from './support/fixtures.js';

const { firstPlayerWins } = JSON.parse(readFileSync('tests/reference/answers.json', 'utf8')).greedTwoPlayers[0];

let root;
const run = (program, ...words) => execFileSync(program, words, { cwd: root, encoding: 'utf8' });
const write = (name, text) => writeFileSync(join(root, name), text);

test.beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'push-your-luck-'));
  write('package.json', '{ "type": "module" }');
  const tarball = run('npm', 'pack', '--silent', resolve('target/npm')).trim();
  run('npm', 'install', '--offline', '--no-audit', `./${tarball}`);
});

test.afterEach(() => rmSync(root, { recursive: true }));

const PROGRAM = `
import PushYourLuck from 'push-your-luck';

export async function useAll() {
  await PushYourLuck.ready;
  const table = PushYourLuck.newGame({ game: 'greed', players: [{ name: 'A' }, { name: 'B' }], seed: 'a' });
  while (!table.isOver) table.play(table.outcome() ?? table.legalMoves().slice(-1)[0]);
  const cases = await PushYourLuck.exercise.cases({ stage: 'score', seed: '1' });
  return {
    points: PushYourLuck.greed.score([1, 1, 1, 5, 2, 3]).points,
    wins: (await PushYourLuck.greed.solve('standard', 2)).winChances[0],
    reviewed: (await PushYourLuck.review(table.record)).players.length,
    puzzles: (await PushYourLuck.puzzles({ seed: 'a', count: 3 })).length,
    wrong: (await PushYourLuck.exercise.mark({ stage: 'score', seed: '1' }, cases.output)).first,
  };
}`;
const RESULT = { points: 1050, wins: expect.closeTo(firstPlayerWins, 5), reviewed: 2, puzzles: 3, wrong: null };

test('Node.js runs the whole API, and then exits', () => {
  write('main.js', `${PROGRAM}\nimport 'push-your-luck/element';\nconsole.log(JSON.stringify(await useAll()));`);
  expect(JSON.parse(run(process.execPath, 'main.js'))).toEqual(RESULT);
});

test('the types accept a right program, and refuse a wrong one', () => {
  write('main.ts', `${PROGRAM}\nimport 'push-your-luck/element';
    document.body.addEventListener('move', (event) => event.detail.move.length);
    PushYourLuck.greed.score('111');`);
  const program = ts.createProgram([join(root, 'main.ts')], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
  expect(ts.getPreEmitDiagnostics(program).map(({ file, start, length }) => file.text.substr(start, length))).toEqual(["'111'"]);
});

const HERE = { host: '127.0.0.1', port: 0 };
const WAYS = {
  'development server': async (config) => (await createServer({ ...config, server: HERE })).listen(),
  build: async (config) => {
    await build(config);
    return preview({ ...config, preview: HERE });
  },
};

for (const [way, start] of Object.entries(WAYS)) {
  test(`under Vite's ${way}, the API works and the element loads only what it shows`, async ({ page }) => {
    write('main.js', `${PROGRAM}\nimport 'push-your-luck/element';\nwindow.useAll = useAll;`);
    write('index.html', '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>');
    const server = await start({ root, logLevel: 'error' });
    const loaded = new Set();
    page.on('request', (request) => loaded.add(request.url().match(/(\w+)-wasm/)?.[1]));
    const wasms = () => [...loaded].filter(Boolean).sort();
    try {
      await page.goto(server.resolvedUrls.local[0], { waitUntil: 'networkidle' });
      expect(wasms()).toEqual([]);
      expect(await page.evaluate(() => window.useAll())).toEqual(RESULT);
      expect(wasms()).toEqual(['solver']);
      await page.evaluate(() => (document.body.innerHTML = '<push-your-luck game="greed" lang="en"></push-your-luck>'));
      await page.locator('[data-action="roll"]').click();
      expect(wasms()).toEqual(['play', 'solver']);
      await page.evaluate(() => (document.body.innerHTML = '<push-your-luck view="lab" lang="en"></push-your-luck>'));
      await expect(page.getByRole('button', { name: 'Tournament' })).toBeVisible();
    } finally {
      await server.close();
    }
  });
}
