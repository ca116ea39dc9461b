// Every screen and state that the layout and access checks visit. A new one is one more line:
// its options, and what to do once the page is open. A string is a control to press.

import { expect } from '@playwright/test';
import { finishAssignment, markOwnHandIn } from './course.js';
import { choose, fillStorage, fixture } from './keeping.js';
import { LAB_SCREENS } from './lab.js';
import { control, playToEnd } from './play.js';
import { AWKWARD_NAMES, CARDS, GREED, SHORT_GREED, continueRecord, playUntil, press, seatPeople } from './tables.js';

const people = (count) => AWKWARD_NAMES.slice(0, count).map((name) => ({ name }));
const saved = (game, players, rules, moves) => (page) => continueRecord(page, { game, players, rules, moves });
const shows = (selector) => (page) => expect(page.locator(selector).first()).toBeVisible();

/** The first player holds fourteen cards, whoever else is seated. */
function longHand(seats) {
  const [first, ...drawn] = 'JS JH JD JC QS QH QD QC KS KH KD KC AS AH'.split(' ').map((card) => `card ${card}`);
  const others = ['10S', '10H', '10D', '10C', '9S'].slice(0, seats).map((card) => `card ${card}`);
  return saved('ten-and-a-half', people(seats), {}, [first, ...others, ...drawn.flatMap((card) => ['hit', card])]);
}

const crowd = (rules, ...moves) => saved('greed', people(8), { dice: 8, ...rules }, moves);
const FOUR_COMPUTERS = { ...CARDS, seed: 'a', preset: 'folk', opponents: 'timid,steady,reckless,calculator' };
const DUEL = { ...SHORT_GREED, opponents: 'timid' };

const chip = (name) => (page) => page.getByRole('button', { name }).click();
const followOffer = async (page) => page.goto(await page.locator('.offer textarea').inputValue());
const files = (...names) => (page) => choose(page, Object.fromEntries(names.map((name) => [name, fixture(name)])));
const ANN = [{}, 'profiles', files('profile.json'), 'profile'];

const SCORE = { view: 'score', game: 'greed' };
const faces = (thrown) => async (page) => {
  for (const face of thrown) await page.locator(`[data-action="face"][data-face="${face}"]`).click();
};
const totals = (...turns) => async (page) => {
  for (const points of turns) {
    await control(page, 'total').fill(`${points}`);
    await control(page, 'total').press('Enter');
  }
};
async function seatEight(page) {
  await press(page, 'players');
  for (let seat = 2; seat < 8; seat++) await press(page, 'add-seat');
  for (const [seat, { name }] of people(8).entries()) await control(page, 'name').nth(seat).fill(name);
  await press(page, 'start');
}

/** A student's output, in which the first `right` has become `wrong`. */
const checked = (game, stage, right, wrong) => async (page) => {
  await chip('My output')(page);
  await control(page, 'student-number').fill('2026001');
  const { output } = await page.evaluate((given) => PushYourLuck.exercise.cases(given), { game, stage, seed: '2026001' });
  await choose(page, { [`2026001-${stage}.out`]: output.replace(right, wrong) });
  await shows('.exercise-table')(page);
};
const CLASS = { '2026001-score.out': '0 6\n', [`${'2'.repeat(40)}-game.out`]: 'Players? error\n', [`${'x'.repeat(90)}.c`]: '#include <stdio.h>\n' };

/** These must fit the window without scrolling. */
export const TABLES = {
  'the opening': [GREED],
    'the opening with a forced throw': [{ ...GREED, preset: 'ten-thousand' }],
  'getting in': [GREED, 'roll'],
  'a miss': [{}, saved('greed', people(2), {}, ['throw 1 5 2 3 4 4'])],
  'a race at four figures': [{}, saved('greed', [{}, { computer: 'timid' }, { computer: 'calculator' }, { computer: 'reckless' }], { target: 5000 }, [...Array(4).fill(['throw 1 1 1 2 3 4', 'bank']).flat(), 'throw 1 1 1 5 3 4'])],
  'a bust': [{}, saved('greed', people(2), {}, ['throw 1 1 1 2 3 4', 'roll', 'throw 2 3 4'])],
  'a hint': [{ ...GREED, opponents: 'timid' }, 'roll', 'hint', shows('.hint-options')],
  'the coach always on': [{ ...GREED, coach: 'always', opponents: 'timid' }, 'roll', shows('.hint-options')],
  'the coach on dice to keep': [{ ...GREED, coach: 'always', preset: 'tavern' }, 'roll', 'pick-keep'],
  'the coach at cards': [{ ...FOUR_COMPUTERS, coach: 'always' }, shows('.hint-options')],
  'trying a choice again': [DUEL, 'roll', 'roll', playToEnd, 'review', 'retry', 'bank'],
  'the log': [GREED, 'roll', (page) => page.locator('[data-action="log"]').dispatchEvent('click'), shows('.log[data-open="true"]')],
  'the opening for eight': [{}, crowd({ preset: 'family' }, 'throw 2 3 4 6 2 3 4 6')],
  'eight players choosing from eight dice': [{}, crowd({ preset: 'family' }, 'throw 1 1 5 5 2 2 2 3'), 'keep'],
  'a full tray': [{}, crowd({ hotDice: true, triples: [0, 0, 0, 0, 0, 0] }, 'throw 1 1 1 1 5 5 5 5')],
  'a final round': [{}, crowd({ finalRound: true, target: 500 }, 'throw 1 1 1 2 3 4 6 6', 'bank')],
  'a winner among eight': [{}, crowd({ target: 500 }, 'throw 1 1 1 2 3 4 6 6'), 'bank'],
  'the end of a duel': [DUEL, playToEnd, shows('.brief')],
  'an assignment': [{ ...GREED, graded: 30 }, 'roll'],
  'the first rung': [{ view: 'ladder', seed: 'a' }, 'play'],
  'a tip on the first rung': [{ view: 'ladder', seed: 'a' }, 'play', 'roll'],
  'the stars of a rung': [{ view: 'ladder', seed: 'a' }, 'play', playToEnd, shows('.brief')],
  'a puzzle': [{ view: 'puzzles', seed: 'a' }, shows('.puzzle')],
  'a puzzle that is answered': [{ view: 'puzzles', seed: 'a' }, 'bank'],
  'a puzzle on which dice to keep': [{ view: 'puzzles', seed: 'a', game: 'greed', preset: 'tavern' }, shows('.puzzle'), 'themes', chip('Which dice to keep'), 'close-themes', 'keep-all', 'bank'],
  'a card puzzle that is answered': [{ ...CARDS, view: 'puzzles', preset: 'folk' }, 'hit'],
  'a puzzle of an assignment': [{ ...GREED, graded: 30, task: 'puzzles' }, shows('.puzzle')],
  'a run of busts': [{}, saved('greed', people(3), { preset: 'zilch' }, [...Array(6).fill(['throw 1 2 2 3 4 6', 'keep 1', 'roll', 'throw 2 2 3 4 6']).flat()])],
  'dealing': [{ ...CARDS, preset: 'home', seat: 3, opponents: 'timid,timid' }, shows('[data-action="stand"]:not([aria-disabled])')],
  'real dice, before the first throw': [SCORE],
  'real dice, picking': [{ ...SCORE, preset: 'family' }, totals(600, 0, 350), faces('115346')],
  'real dice for eight': [{ ...SCORE, rules: '{"dice":8,"preset":"zilch"}' }, seatEight, totals(9950, 0, 350, 1200, 0, 300, 450, 0, 0, 0), faces('11534622')],
  'real dice, asking Master': [SCORE, faces('444123'), 'master', shows('.hint-options')],
  'real dice, what a throw is worth': [SCORE, faces('111523'), 'worth'],
  'real dice, the sheet': [SCORE, totals(600, 0, 350, 1200, 0), 'sheet'],
  'real dice, a correction': [SCORE, totals(600, 0, 350), 'correct', totals(25)],
  'real dice, the verdict': [{ ...SCORE, rules: '{"target":500}' }, faces('333246'), 'bank', faces('111234'), 'bank', shows('.score-verdict')],
  'a card to choose': [{ ...CARDS, preset: 'hole-card' }],
  'a hand won': [CARDS, 'hit', 'stand'],
  'fourteen cards': [{}, longHand(1)],
  'fourteen cards among five seats': [{}, longHand(5)],
  'three seats at cards': [{ ...CARDS, preset: 'folk', opponents: 'timid,calculator' }, 'hit'],
  'the end of three at cards': [{ ...CARDS, opponents: 'timid,calculator' }, playToEnd, shows('.brief')],
  'five results': [FOUR_COMPUTERS, (page) => playUntil(page, 'again')],
  'the farewell': [FOUR_COMPUTERS, (page) => playUntil(page, 'again'), 'leave'],
};

export const PAGES = {
  home: [{}],
  'home with a name': [{}, 'ladder', 'player', (page) => control(page, 'name').fill(AWKWARD_NAMES[0]), 'start-as', 'back'],
  'home with a game to continue': [GREED, 'roll', 'back'],
  'home with a game discarded': [GREED, 'roll', 'back', 'discard'],
  'the ladder': [{}, 'ladder'],
  'choosing who plays': [{}, 'ladder', 'player'],
  'the daily games': [{}, 'today'],
  'a daily result': [{}, 'today', 'play', playToEnd, 'again', shows('.squares')],
  'two games side by side': [{}, 'today', 'play', playToEnd, 'again', 'versus', shows('.versus-side')],
  'a challenge': [DUEL, playToEnd, 'share', (page) => control(page, 'name').fill(AWKWARD_NAMES[0]), 'challenge', followOffer, shows('.versus-side')],
  'the themes of puzzles': [{ view: 'puzzles' }, 'themes'],
  'the answers to an assignment': [{ ...GREED, graded: 2, task: 'puzzles' }, 'bank', (page) => expect(page.locator('h1')).toHaveText(/2.*2/), 'roll', 'review', shows('.answer-sheet')],
  'setting puzzles': [{ view: 'teach', graded: 30, task: 'puzzles' }],
  'the settings': [{}, 'settings'],
  'the rule sets': [{}, 'rule-sets'],
  'the menu': [{}, 'setup'],
  'the menu with awkward names': [{}, (page) => seatPeople(page, 'greed', ['x'.repeat(101), ...AWKWARD_NAMES.slice(1, 4)])],
  'seating a family': [{}, 'real-dice', 'draw-first'],
  'a named rule set': [{}, 'setup', 'house-rules', (page) => page.locator('[name=dice]').fill('5'), (page) => control(page, 'set-name').fill('W'.repeat(30)), 'keep-set'],
  'the editor with an error': [{}, 'setup', 'house-rules', (page) => page.locator('[name=target]').fill('12')],
  'the card editor and its link': [{}, (page) => control(page, 'setup').nth(1).click(), 'house-rules', 'copy-link'],
  'the rules of Greed': [{ view: 'rules', game: 'greed', preset: 'family', rules: '{"dice":8}' }],
  'the rules of Ten and a Half': [{ view: 'rules', game: 'ten-and-a-half', preset: 'folk' }],
  'bad options': [{ game: 'poker', rules: `{"${'x'.repeat(60)}":1}` }],
  "an assignment's page": [{ graded: 30 }, 'back'],
  'asking whose attempt it is': [{ ...CARDS, graded: 30, pass: 60, attempts: 2, heading: 'x'.repeat(100) }, (page) => playUntil(page, 'stand'), 'stand', 'back', 'whose'],
  'a score with a title and a pass mark': [{ ...CARDS, graded: 2, pass: 60, attempts: 1, heading: 'x'.repeat(100) }, finishAssignment],
  'handing in without a name': [{ ...CARDS, graded: 2 }, finishAssignment, 'copy-hand-in'],
  'setting up a lesson': [{ view: 'teach', graded: 30 }, (page) => control(page, 'address').fill('example.org')],
  'a lesson that is refused': [{ view: 'teach', graded: 30 }, (page) => control(page, 'choices').fill('0')],
  "the teacher's empty table": [{ view: 'teach' }, chip('Mark hand-ins')],
  'a QR code': [{ view: 'teach' }, (page) => control(page, 'address').fill('example.org'), 'show-qr'],
  "the teacher's table": [{ ...CARDS, graded: 2 }, markOwnHandIn],
  'the task in Greed': [{ view: 'exercise', preset: 'family' }],
  'the task in cards': [{ view: 'exercise', game: 'ten-and-a-half', preset: 'folk' }],
  'a wrong score': [{ view: 'exercise' }, checked('greed', 'score', /^1000 3/m, '300 3')],
  'a wrong line in a game': [{ view: 'exercise' }, checked('greed', 'game', /^winner \d( \S+){8}/m, '1 0 6 - -')],
  'a wrong hand': [{ view: 'exercise', game: 'ten-and-a-half' }, checked('ten-and-a-half', 'hand', /^0 /m, '-1 ')],
  'setting an exercise': [{ view: 'teach' }, 'exercise', (page) => control(page, 'address').fill('example.org')],
  "a class's outputs": [{ view: 'exercise' }, chip('Mark hand-ins'), (page) => choose(page, CLASS), (page) => page.locator('summary').click()],
  'the review': [DUEL, playToEnd, 'review', shows('[data-action="moment"]')],
  'a shared game': [DUEL, playToEnd, 'share', 'challenge', shows('.offer')],
  'a profile': [DUEL, playToEnd, 'profile', shows('[data-action="export"]')],
  'a profile with a rating': [{ view: 'puzzles', seed: 'a' }, 'bank', 'back', 'profiles', 'profile', shows('.profile-paths')],
  "a profile's history, and renaming it": [...ANN, chip('History'), 'rename'],
  "a profile's luck, and deleting it": [...ANN, chip('Are the cards fair?'), 'delete'],
  'the profiles, with a clash and a refusal': [{}, (page) => fillStorage(page, 'storage.json'), 'profiles', files('profile.json', 'greed.json'), shows('[data-action="replace"]')],
  ...LAB_SCREENS,
  'opening a record': [{}, 'open-record', files('greed.json', 'profile.json'), shows('[data-action="review"]')],
};

export const SCREENS = { ...TABLES, ...PAGES };

/** Opens one of `SCREENS` with the `open` fixture. */
export async function show(page, open, [options, ...steps]) {
  await open(options);
  for (const step of steps) await (typeof step === 'string' ? press(page, step) : step(page));
}
