// Code is either read as the student meant it, or refused with what to write.

import { readCode } from '../../www/js/student-code/read.js';
import { expect, test } from './support/fixtures.js';
import { CARDS, SMALL, enter, figures, goTo, openEditor, reasons, write } from './support/lab.js';

const FIELDS = ['dice', 'turnPoints', 'scores'];

test('the names of a position follow it into every function', async ({ page, open }) => {
  await open({ view: 'lab', game: 'greed' });
  await openEditor(page);
  for (const [code, chance] of [
    ['function play() { return turnPoints < 500 }', '32.97%'],
    ['function play({ dice }) { return dice > 2 || turnPoints < 200; }', '47.73%'],
    ['() => turnPoints < 500', '32.97%'],
    ['function limit() { return 100 * dice; } function play(s) { return s.turnPoints < limit(); }', '48.98%'],
  ]) {
    await write(page, code);
    await expect(page.locator('.lab-headline'), code).toContainText(chance);
  }
  await open(CARDS);
  await openEditor(page);
  await write(page, 'function play() { return total < 6 }');
  expect((await figures(page, 'results'))['My player']).toContain('−0.0688');
});

test('one strategy plays alike however it is written', async ({ page, open }) => {
  const forms = [
    'turnPoints < 100 * dice',
    'const limit = 100 * dice;\nfunction play(s) { return s.turnPoints < limit; }',
    'const { dice } = s;\nconst decide = () => turnPoints < 100 * dice;',
    'const limit = () => 100 * dice, fixed = limit();\nconst play = (s) => s.turnPoints < fixed;',
    'function under(each) { return turnPoints < each * dice; }\nunder(100)',
    'turnPoints < limit()\nfunction limit() { return 100 * dice; }',
    'if (dice === 1) return turnPoints < 100;\nturnPoints < 100 * dice',
    'function f(s) { return turnPoints < 100 * s.dice; }\nconst sample = { dice: 1 };\nf(sample);',
    'const make = (each) => (s) => s.turnPoints < each * s.dice;\nconst play = make(100);',
    'const each = [];\nfunction fill() { for (let i = 0; i < 1e6; i++) each[i] = 100 * i; }\nconst play = () => turnPoints < each[dice];\nfill();',
    'function play() { dice *= 100; return turnPoints < dice; }\nmodule.exports = { play };',
    'export default ((s) => s.turnPoints < each * s.dice);\nexport const each = 100;',
    '"use strict";\n// function other() { return true; }\nconst note = "a => b";\n(turnPoints < 100 * dice);',
  ];
  await open(SMALL);
  await goTo(page, 'tournament');
  await enter(page, [...forms.map((code, index) => [`${index}.js`, code]), ['rival.js', 'false']]);
  expect(await reasons(page)).toEqual({});
  const { rival } = await figures(page, 'grid');
  expect(rival).toEqual([...forms.map(() => rival[0]), '–']);
});

test('a slip is found on its line, without running the code', () => {
  const slips = {
    unused: [
      'dice > 2\nturnPoints < 300',
      '(dice > 2)\n(turnPoints < 300)',
      'dice > 2, turnPoints < 300',
      'if (dice > 3) { true }\nturnPoints < 300',
      'function play() { dice > 2 && turnPoints < 300 }',
    ],
    number: ['turnPoints < 1,000', 'if (turnPoints < 1,500) return true;', 'const limit = 1,000;', 'turnPoints < Math.min(1,000, 500)', 'turnPoints < 0350'],
    shorthand: ['2 < dice < 5', 'if (dice === 1 || 2) return false;'],
    operator: ['if (dice = 3) return true;', 'if (turnPoints => 300) return false;', 'turnPoints =< 300'],
    negation: ['!turnPoints >= 500'],
    semicolon: ['if (turnPoints < 500); return true;'],
    uncalled: ['function limit() { return 500; } turnPoints < limit', 'const each = () => 100; turnPoints < each * dice'],
    part: ['dice.length > 2', 's.dice[0] === 1', 'scores.me < 500', 'scores[2] < 500', 'scores < 500', '(s) => s.scores < 500'],
    hidden: ['let turnPoints = 0;\nturnPoints < 300', 'var dice;\nconst play = () => dice > 2;'],
    arguments: ['(dice) => dice === 6', 'function play(dice) { switch (dice) { case 6: return true; } return false; }'],
    python: ['def play(s):\n  return True', 'dice > 2 or turnPoints < 300', '# mine\ndice > 2', 'if dice > 2:\n  return True'],
    typed: [
      '#include <vector>',
      'bool play(int dice) { return dice > 2; }',
      'public class Player {}',
      'import java.util.*;',
      'int limit = 300;',
      'function play(s: State): boolean { return true; }',
    ],
    syntax: ['import x from "y";', 'dice >> > 2', '}); (function () {'],
    unclosed: ['function play() {\n\n'],
  };
  for (const [kind, codes] of Object.entries(slips)) {
    for (const code of codes) expect.soft(readCode(`// Mine\n${code}`, FIELDS), code).toMatchObject({ kind, line: 2 });
  }
});

test('sound code that looks like a slip is left alone', () => {
  for (const code of [
    'turnPoints < [100,200,300,400,500,600][dice - 1]',
    'let sum = 0;\nfor (let i = 0, j = 1; i < 2; i++, j++) sum += scores[i];\nsum < 900',
    'let limit = 300;\ndice > 3 && (limit = 900);\nturnPoints < limit',
    'turnPoints < (dice > 3 && 900 || 300)',
    'let dice = 0;\ndice = s.dice;\ndice > 2',
    'scores[1] - scores.at(0) < 500 * scores.length',
    'const count = (dice) => dice.length;\nconst play = (s) => s.dice > count([1, 2]);',
    'const limit = () => 300;\nconst under = (limit) => turnPoints < limit;\nunder(limit())',
    '!(turnPoints >= 500)',
    '(dice > 2) > (turnPoints > 300)',
    'const isFew = (dice) => dice === 1;\nconst play = (s) => !isFew(s.dice);',
    '// 1,000 and 2 < dice < 5\nturnPoints < 0.5 * 1_000',
  ]) {
    expect.soft(readCode(code, FIELDS), code).toEqual(expect.any(String));
  }
});

for (const [lang, advice] of Object.entries({
  en: [/^Line 1: .*Join two conditions with &&/, /“1,000”.*such as 1000/, /Python.*function play\(\)/, /C\+\+.*function play\(\)/, /no “turnpoints”/],
  zh: [/^第 1 行：.*要用 &&/, /“1,000”.*写成 1000/, /Python.*例如：function play\(\)/, /C\+\+.*例如：function play\(\)/, /没有“turnpoints”/],
})) {
  test(`${lang}: a refusal says what to write`, async ({ page, open }) => {
    const codes = [
      'dice > 2\nturnPoints < 300',
      'turnPoints < 1,000',
      'def play(s):\n    return s.dice > 2',
      'bool play(int dice) { return dice > 2; }',
      // Only the last positions reach the mistyped name.
      '(s) => (s.scores[0] < 2900 ? s.dice > 2 : s.turnpoints < 100)',
    ];
    await open({ view: 'lab', game: 'greed', lang });
    await goTo(page, 'tournament');
    await enter(page, codes.map((code, index) => [`${index}.js`, code]));
    expect(Object.values(await reasons(page))).toEqual(advice.map((it) => expect.stringMatching(it)));
  });
}
