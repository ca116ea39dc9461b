// The PushYourLuck global, through the built wasm.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from './support/fixtures.js';
import { DIST } from './support/server.js';

const reference = (name) => JSON.parse(readFileSync(new URL(`../reference/${name}.json`, import.meta.url), 'utf8'));
const [ANSWERS, HOUSE_RULES] = ['answers', 'house-rules'].map(reference);

test.beforeEach(async ({ page, open }) => {
  await open();
  await page.evaluate(() => PushYourLuck.ready);
});

function expectClose(found, expected, keys = Object.keys(expected)) {
  for (const key of keys) {
    if (expected[key] === null) {
      expect(found[key], key).toBeNull();
      continue;
    }
    expect(typeof found[key], key).toBe('number');
    expect(Math.abs(found[key] - expected[key]), `${key} of ${JSON.stringify(expected)}`).toBeLessThan(1e-5);
  }
}

test('the reference scores', async ({ page }) => {
  const greedScores = [...ANSWERS.greedScores, ...HOUSE_RULES.scores];
  const found = await page.evaluate((all) => all.map(({ dice, preset, rules }) => PushYourLuck.greed.score(dice, preset ?? rules)), greedScores);
  expect(found).toEqual(greedScores.map(({ points, diceUsed }) => ({ points, diceUsed })));
});

test('the reference chances for two players', async ({ page }) => {
  for (const answer of [...ANSWERS.greedTwoPlayers, ...HOUSE_RULES.twoPlayers]) {
    const found = await page.evaluate(async ({ preset, rules, decisions }) => {
      const game = await PushYourLuck.greed.solve(preset ?? rules, 2);
      return { ...game, decision: null, keeps: null, decisions: decisions.map((it) => game.decision(it.position ?? it)) };
    }, answer);
    expect(found.exact).toBe(true);
    expectClose(found.winChances, [answer.firstPlayerWins, 1 - answer.firstPlayerWins]);
    answer.decisions.forEach((expected, index) => expectClose(found.decisions[index], expected, ['roll', 'bank']));
  }
});

test('the reference chances for three players; more are labelled as estimates', async ({ page }) => {
  const solve = (rules, players) =>
    page.evaluate(async ([rules, players]) => {
      const { exact, winChances } = await PushYourLuck.greed.solve(rules, players);
      return { exact, winChances };
    }, [rules, players]);
  for (const { preset, winChances } of ANSWERS.greedThreePlayers) {
    const found = await solve(preset, 3);
    expect(found.exact).toBe(true);
    expectClose(found.winChances, winChances);
  }
  expect((await solve('standard', 8)).exact).toBe(false);
});

test('the reference chances of each computer against master', async ({ page }) => {
  for (const answer of ANSWERS.greedBotsAgainstMaster) {
    const wins = await page.evaluate(({ bot, preset }) => PushYourLuck.greed.compare(bot, 'master', preset), answer);
    expectClose({ wins }, answer, ['wins']);
  }
});

test("a function that banks at the reference's limits plays as calculator does", async ({ page }) => {
  const { bankFrom } = ANSWERS.greedBestAverage.find(({ preset }) => preset === 'standard');
  const wins = await page.evaluate(
    (limits) => PushYourLuck.greed.compare(({ dice, turnPoints }) => turnPoints < limits[dice - 1], 'master'),
    bankFrom,
  );
  expectClose({ wins }, ANSWERS.greedBotsAgainstMaster.find(({ bot }) => bot === 'calculator'), ['wins']);
});

test('the reference figures for Ten and a Half, solved and as master evaluates', async ({ page }) => {
  for (const answer of ANSWERS.tenAndHalf) {
    const { summaries, decisions } = await page.evaluate(async ({ preset, rules, decisions }) => {
      const { decision, ...solved } = await PushYourLuck.tenAndHalf.solve(preset ?? rules);
      const asFunction = (state) => (({ hit, stand }) => hit > stand)(decision(state));
      const evaluated = ['master', asFunction].map((strategy) => PushYourLuck.tenAndHalf.evaluate(strategy, rules));
      return { summaries: [solved, ...(await Promise.all(evaluated))], decisions: decisions.map(decision) };
    }, answer);
    summaries.slice(0, 2).forEach((summary) => expectClose(summary, answer, ['expected', 'win', 'draw', 'loss']));
    expectClose(summaries[2], answer, ['expected']);
    answer.decisions.forEach((expected, index) => expectClose(decisions[index], expected, ['hit', 'stand']));
  }
});

test('keeps come best first, each worth its better decision; an illegal choice is null', async ({ page }) => {
  const { keeps, after, notIn } = await page.evaluate(async () => {
    const game = await PushYourLuck.greed.solve({ preset: 'tavern', entryPoints: 500, entryRule: 'turn' });
    const scores = [600, 900];
    const keeps = game.keeps({ scores, turnPoints: 0, thrown: [1, 1, 5, 2, 3, 3] });
    const after = keeps.map(({ dice, points }) => game.decision({ scores, turnPoints: points, dice: 6 - dice.length }));
    return { keeps, after, notIn: game.decision({ scores: [null, 900], turnPoints: 300, dice: 2 }) };
  });
  expect(keeps.map(({ points }) => points).sort((a, b) => a - b)).toEqual([50, 100, 150, 200, 250]);
  const chances = keeps.map(({ chance }) => chance);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expectClose(chances, after.map(({ roll, bank }) => Math.max(roll, bank)));
  expect(notIn).toEqual({ roll: expect.any(Number), bank: null });
});

const POSITION = 'scores: [600, 900], turnPoints: 300, dice: 2';

const BAD_CALLS = [
  ['greed.score([7])', /dice.*1 to 6/],
  ['greed.score([1.5])', /dice.*1 to 6/],
  ['greed.score([257])', /dice.*1 to 6/],
  ['greed.score(Array(7).fill(1))', /up to 6 dice/],
  ['greed.score()', /dice/],
  ['greed.score("111")', /dice/],
  ['greed.score([1], "vegas")', /vegas/],
  ['greed.score([1], 5)', /rules/],
  ['greed.score([1], [])', /rules/],
  ['greed.solve({ colour: 1 })', /colour/],
  ['greed.solve({ target: 3025 })', /target/],
  ['greed.solve({ target: NaN })', /target/],
  ['greed.solve({ dice: 2 })', /dice/],
  ['greed.solve({ entryPoints: 10000 })', /entry/],
  ['greed.solve("standard", 1)', /players/],
  ['greed.solve("standard", 9)', /players/],
  ['greed.solve("standard", 2 ** 32 + 2)', /players/],
  ['greed.solve("standard", "two")', /players/],
  ['game.decision()', /object/],
  [`game.decision({ ${POSITION}, scores: [600] })`, /scores/],
  [`game.decision({ ${POSITION}, scores: [625, 900] })`, /score/],
  [`game.decision({ ${POSITION}, scores: [-50, 900] })`, /score/],
  [`game.decision({ ${POSITION}, scores: [9000, 900] })`, /score/],
  [`game.decision({ ${POSITION}, turnPoints: 25 })`, /turn ?points/i],
  [`game.decision({ ${POSITION}, dice: 7 })`, /dice/],
  [`game.decision({ ${POSITION}, turnsLeft: 0 })`, /final round|turnsLeft/],
  [`game.keeps({ ${POSITION}, thrown: [0] })`, /thrown/],
  ['greed.compare("clever", "master")', /clever/],
  ['greed.compare("timid")', /strategy/],
  ['greed.compare(() => 1, "master")', /true or false/],
  ['greed.compare(async () => true, "master")', /true or false/],
  ['greed.compare(() => { throw "oops"; }, "master")', /oops/],
  ['tenAndHalf.solve("farkle")', /farkle/],
  ['tenAndHalf.solve({ dealerDrawsTo: 11 })', /dealerDrawsTo/],
  ['tenAndHalf.evaluate("clever")', /clever/],
  ['tenAndHalf.evaluate(() => {})', /true or false/],
  ['hand.decision({ player: ["11"], dealer: ["8"] })', /player.*11/],
  ['hand.decision({ player: ["4"] })', /dealer/],
  ['hand.decision({ player: [], dealer: ["8"] })', /card/],
  ['hand.decision({ player: ["joker"], dealer: ["8"] })', /joker/],
  ['hand.decision({ player: ["A", "A", "A", "A"], dealer: ["A"] })', /deck/],
  ['hand.decision({ player: ["9", "9"], dealer: ["8"] })', /over|above|bust/],
];

test('a bad argument gives an Error that names the cause, and the next call works', async ({ page }) => {
  await page.evaluate(async () => {
    const { greed, tenAndHalf } = PushYourLuck;
    Object.assign(window, { greed, tenAndHalf, game: await greed.solve(), hand: await tenAndHalf.solve() });
  });
  const goodCalls = `(async () => [
    greed.score([1, 5]), game.decision({ ${POSITION} }), (await greed.solve({ target: 500 })).winChances,
    hand.decision({ player: ['4'], dealer: ['8'] }),
  ])()`;
  const before = await page.evaluate(goodCalls);
  for (const [call, cause] of BAD_CALLS) {
    const caught = `(async () => ${call})().then(() => 'accepted', (error) => error instanceof Error && error.message)`;
    expect.soft(await page.evaluate(caught), call).toMatch(cause);
    expect(await page.evaluate(goodCalls), `after ${call}`).toEqual(before);
  }
});

test('the declarations describe exactly what the API has and returns', async ({ page }) => {
  // Each is written out as a literal, so that the compiler refuses both a missing and an extra key.
  const literals = await page.evaluate(async () => {
    const { greed, tenAndHalf, review } = PushYourLuck;
    const [game, hand] = [await greed.solve('tavern'), await tenAndHalf.solve()];
    const position = { scores: [600, 900], turnPoints: 300, dice: 2 };
    const asked = {};
    const noting = (name) => (state) => !(asked[name] = state);
    await greed.compare(noting('TurnState'), 'timid', { target: 500 });
    const record = { version: 1, game: 'ten-and-a-half', rules: {}, players: [{ name: '' }], moves: ['card 4H', 'card 8S', 'stand', 'leave'] };
    const values = {
      Api: { ...PushYourLuck, ready: () => {} },
      Score: greed.score([1]),
      GreedSolution: game,
      'GreedSolution["decision"]': game.decision(position),
      Keep: game.keeps({ ...position, thrown: [1, 5] })[0],
      HandSolution: hand,
      'HandSolution["decision"]': hand.decision({ player: ['4'], dealer: ['8'] }),
      HandSummary: await tenAndHalf.evaluate(noting('HandState')),
      Review: await review(record),
      ...asked,
    };
    const write = (value) => JSON.stringify(value, (_, part) => (typeof part === 'function' ? 'CODE' : part));
    return Object.entries(values).map(([type, value]) => [type, write(value).replaceAll('"CODE"', 'code')]);
  });
  const declare = ([type, literal]) =>
    `(${literal}) satisfies ${type.includes('[') ? `ReturnType<PushYourLuck.${type}>` : `PushYourLuck.${type}`};`;
  const keysOf = (rules) => ANSWERS[rules].map((answer) => JSON.stringify(answer.rules));
  const source = [
    readFileSync(join(DIST, 'push-your-luck.d.ts'), 'utf8'),
    'declare const code: never;',
    ...literals.map(declare),
    ...keysOf('greedTwoPlayers').map((rules) => `PushYourLuck.greed.solve(${rules});`),
    ...keysOf('tenAndHalf').map((rules) => `PushYourLuck.tenAndHalf.solve(${rules});`),
  ].join('\n');
  expect(typeErrors(source)).toEqual([]);
  expect(typeErrors(`${source}\n({ points: 1, diceUsed: 1, more: 1 }) satisfies PushYourLuck.Score;`)).toHaveLength(1);
});

function typeErrors(source) {
  const options = { strict: true, lib: ['lib.es2015.d.ts', 'lib.dom.d.ts'], types: [], skipLibCheck: true };
  const host = ts.createCompilerHost(options);
  const readFile = host.readFile;
  host.readFile = (name) => (name === 'usage.ts' ? source : readFile(name));
  const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram(['usage.ts'], options, host));
  return diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}
