// The solvers, timed through the public API, so the trip to the worker and back is included.

import { readFile } from 'node:fs/promises';
import { duration, median, megabytes } from './figures.js';

const BASELINE = new URL('../../target/baseline/', import.meta.url);
const FARKLE_TO_3000 = { preset: 'farkle', target: 3000 };
const LARGEST = {
  dice: 8, target: 20000, keep: 'choose', hotDice: true, finalRound: true, entryRule: 'turn', moreOfAKind: 'double',
  straight: 1500, lowRun: 500, highRun: 750, threePairs: 1500, fourAndPair: 1500, twoTriples: 2500,
};

/** Lets the benchmark read how far a worker's wasm memory has grown. */
function exposeWorkerMemory() {
  const spy = `WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    apply: async (real, _, given) => { const made = await real(...given); self.memory = made.exports.memory; return made; },
  });`;
  window.Blob = new Proxy(Blob, { construct: (Real, [parts, options]) => new Real(options?.type ? [spy, ...parts] : parts, options) });
}

async function freshPage({ browser, site }) {
  const page = await browser.newPage();
  await page.addInitScript(exposeWorkerMemory);
  await page.goto(site.add('bench.html', '<!doctype html><script src="push-your-luck.js"></script>'));
  await page.evaluate(() => PushYourLuck.ready);
  return page;
}

async function solveGreed(context, rules, players, runs) {
  const page = await freshPage(context);
  const solve = () =>
    page.evaluate(async ([rules, players]) => {
      const started = performance.now();
      const { exact, winChances } = await PushYourLuck.greed.solve(rules, players);
      return { ms: performance.now() - started, exact, firstWins: winChances[0] };
    }, [rules, players]);
  const first = await solve();
  const bytes = await page.workers()[0].evaluate(() => self.memory.buffer.byteLength);
  const later = [];
  while (later.length < runs) later.push((await solve()).ms);
  await page.close();
  const time = runs > 0 ? `${duration(median(later))} (first call ${duration(first.ms)})` : duration(first.ms);
  return { ...first, ms: median(later), text: `${time}, ${megabytes(bytes)}${first.exact ? '' : ', an estimate'}` };
}

async function solvePlainly(context) {
  context.site.add('baseline_bg.wasm', await readFile(new URL('baseline_bg.wasm', BASELINE)));
  const script = context.site.add('baseline.js', await readFile(new URL('baseline.js', BASELINE)));
  const page = await freshPage(context);
  const result = await page.evaluate(async ([script, { preset, target }]) => {
    const baseline = await import(script);
    await baseline.default();
    // A small game first, so that the browser has optimised it as it has the real solver.
    baseline.firstPlayerWins(preset, 500);
    const started = performance.now();
    const firstWins = baseline.firstPlayerWins(preset, target);
    return { ms: performance.now() - started, firstWins };
  }, [script, FARKLE_TO_3000]);
  await page.close();
  return result;
}

async function* cardsAndDecisions(context) {
  const page = await freshPage(context);
  for (const preset of ['standard', 'hole-card', 'folk']) {
    const times = await page.evaluate(async (preset) => {
      const times = [];
      while (times.length < 6) {
        const started = performance.now();
        await PushYourLuck.tenAndHalf.solve(preset);
        times.push(performance.now() - started);
      }
      return times;
    }, preset);
    yield [`Ten and a Half \`${preset}\``, `${duration(median(times.slice(1)))} (first call ${duration(times[0])})`];
  }
  const decisions = await page.evaluate(async () => {
    const each = (decide) => {
      const started = performance.now();
      for (let run = 0; run < 1000; run++) decide(50 * (run % 40));
      return (performance.now() - started) / 1000;
    };
    const family = await PushYourLuck.greed.solve('family');
    const three = await PushYourLuck.greed.solve('standard', 3);
    const cards = await PushYourLuck.tenAndHalf.solve();
    return [
      ['`family`', each((score) => family.decision({ scores: [score, 2000], turnPoints: 300, dice: 4 }))],
      ['`standard`, three players', each((score) => three.decision({ scores: [score, 600, 900], turnPoints: 300, dice: 4 }))],
      ['Ten and a Half', each(() => cards.decision({ player: ['4', 'K'], dealer: ['8'] }))],
    ];
  });
  for (const [game, ms] of decisions) yield [`One decision, ${game}`, duration(ms)];
  await page.close();
}

export default async function* (context) {
  yield ['Greed `standard`, two players', (await solveGreed(context, 'standard', 2, 9)).text];

  const fast = await solveGreed(context, FARKLE_TO_3000, 2, 9);
  yield ['`farkle` to 3000', fast.text];
  const plain = await solvePlainly(context);
  if (Math.abs(plain.firstWins - fast.firstWins) > 1e-5) throw new Error('the two solvers disagree');
  yield ['The same by the plain solver', `${duration(plain.ms)}, ${Math.round(plain.ms / fast.ms)} times as long`];

  yield ['`farkle` to 10,000', (await solveGreed(context, 'farkle', 2, 3)).text];
  yield ['`family`', (await solveGreed(context, 'family', 2, 3)).text];
  yield ['Greed `standard`, three players', (await solveGreed(context, 'standard', 3, 3)).text];
  yield ['`ten-thousand`', (await solveGreed(context, 'ten-thousand', 2, 3)).text];
  for (const preset of ['three-strikes', 'zilch']) {
    yield [`\`${preset}\``, (await solveGreed(context, preset, 2, 0)).text];
    yield ['The same without its penalty', (await solveGreed(context, { preset, bustPenalty: 0 }, 2, 3)).text];
  }
  yield* cardsAndDecisions(context);
  yield ['The largest rules, eight players', (await solveGreed(context, LARGEST, 8, 0)).text];
}
