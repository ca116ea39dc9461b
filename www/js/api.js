// The PushYourLuck global; see push-your-luck.d.ts. The wasm checks every argument.

import { engines } from './engines.js';
import { inSlices } from './slices.js';
import { SolverLine } from './solver.js';
import { tabulateCards, tabulateGreed } from './tabulate.js';

const IDLE_MS = 5000;

/** @returns {PushYourLuck.Api} */
export function createApi() {
  const load = () => engines.solver.instance();
  const loaded = () => {
    if (!engines.solver.wasm) throw new Error('await PushYourLuck.ready first');
    return engines.solver.wasm;
  };
  return {
    // On index.html, the first read starts loading the solver.
    get ready() {
      return load().then(() => {});
    },
    greed: {
      score: (dice, rules) => loaded().greedScore(dice, rules),
      async solve(given, players = 2) {
        const wasm = await load();
        const rules = wasm.greedRules(given);
        if (typeof players !== 'number' || players !== players >>> 0) throw new Error('players must be a whole number from 2 to 8');
        const table = /** @type {Float32Array} */ (await askSolver({ Solution: { rules, players } }));
        const solution = new wasm.GreedSolution(rules, players, table);
        return {
          exact: solution.exact,
          winChances: solution.winChances,
          decision: (position) => solution.decision(position),
          keeps: (position) => solution.keeps(position),
        };
      },
      async compare(first, second, given) {
        const wasm = await load();
        const rules = wasm.greedRules(given);
        const answers = (/** @type {Function} */ rolls) => tabulateGreed(wasm.greedQuestions(rules), rolls);
        const sides = [await contender(first, answers), await contender(second, answers)];
        return /** @type {{ Figure: number }} */ (await askSolver({ Compare: { rules, sides } })).Figure;
      },
    },
    tenAndHalf: {
      async solve(rules) {
        const solution = new (await load()).CardsSolution(rules);
        return { ...solution.summary(), decision: (position) => solution.decision(position) };
      },
      async evaluate(strategy, rules) {
        const solution = new (await load()).CardsSolution(rules);
        try {
          return solution.evaluate(await contender(strategy, (hits) => tabulateCards(solution.positions(), hits)));
        } finally {
          solution.free();
        }
      },
    },
    async puzzles({ game = 'greed', rules, seed, count = 30 }) {
      if (typeof seed !== 'string' || !seed.trim()) throw new Error('seed must be some text');
      if (!Number.isInteger(count) || count < 0) throw new Error('count must be a whole number from 1 to 200');
      const query = JSON.parse(JSON.stringify({ game, rules, seed: seed.normalize(), count }));
      return /** @type {{ Posed: PushYourLuck.Puzzle[] }} */ (await askSolver({ PosePuzzles: query })).Posed;
    },
    exercise: {
      cases: async (stage) => (await load()).exerciseCases(stage),
      mark: async (stage, output) => (await load()).exerciseMark(stage, output),
    },

    /** @returns {PushYourLuck.Game<any>} */
    newGame(/** @type {unknown} */ setup) {
      const game = new (loaded().RefereedGame)(setup);
      return {
        legalMoves: () => game.legalMoves(),
        outcome: () => game.outcome(),
        play: (move) => game.play(move),
        get isOver() {
          return game.isOver;
        },
        get state() {
          return game.state;
        },
        get record() {
          return game.record;
        },
      };
    },

    async review(record) {
      // Through JSON, since a worker cannot be sent everything that an object can hold.
      const plain = JSON.parse(typeof record === 'string' ? record.trim() : JSON.stringify(record ?? null));
      return /** @type {{ Review: PushYourLuck.Review }} */ (await askSolver({ Review: plain })).Review;
    },
  };
}

/** @type {{ line?: SolverLine, settle?: (news: News) => void, queue: Promise<unknown>, idle?: number }} */
const caller = { queue: Promise.resolve() };

/** @param {News} news */
const isReply = (news) => typeof news === 'object' || news === 'Unavailable';

/**
 * Calls take turns on one worker, which ends when they stop coming.
 * @param {unknown} request
 * @returns {Promise<News>}
 */
function askSolver(request) {
  const turn = caller.queue.then(async () => {
    clearTimeout(caller.idle);
    const line = (caller.line ??= new SolverLine((_, news) => isReply(news) && caller.settle?.(news)));
    /** @type {News} */
    const reply = await new Promise((resolve) => {
      caller.settle = resolve;
      line.ask(0, request);
    });
    caller.idle = setTimeout(() => {
      line.close();
      caller.line = undefined;
    }, IDLE_MS);
    // In Node.js a timer would keep the program from ending.
    Object(caller.idle).unref?.();
    if (reply === 'Unavailable') throw new Error('the solver could not start');
    if (typeof reply === 'object' && 'Refused' in reply) throw new Error(reply.Refused);
    return reply;
  });
  caller.queue = turn.catch(() => {});
  return turn;
}

/**
 * @param {unknown} strategy
 * @param {(strategy: Function) => Generator<void, Uint8Array>} tabulate
 */
async function contender(strategy, tabulate) {
  if (typeof strategy === 'string') return { Computer: strategy };
  if (typeof strategy !== 'function') throw new Error("a strategy must be a computer player's ID or a function");
  const steps = tabulate(strategy);
  return new Promise((resolve, reject) => {
    const step = () => {
      try {
        const { done, value } = steps.next();
        if (done) resolve({ Answers: value });
        return !done;
      } catch (error) {
        reject(error instanceof Error ? error : new Error(`the strategy threw ${error}`));
        return false;
      }
    };
    inSlices(step, () => {});
  });
}
