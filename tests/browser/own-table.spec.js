// What someone needs to build a table of their own: `newGame`, and the `move` event.

import { expect, test } from './support/fixtures.js';
import { playToEnd } from './support/play.js';

for (const options of [{ game: 'greed', rules: '{"target":500}' }, { game: 'ten-and-a-half', preset: 'home' }]) {
  test(`the move events of ${options.game} make the same game in newGame, with the same luck`, async ({ page, open }) => {
    await page.addInitScript(() => {
      window.moves = [];
      addEventListener('move', ({ detail }) => window.moves.push(detail.move));
      addEventListener('game-over', ({ detail }) => (window.record = detail.record));
    });
    await open({ ...options, seed: 'a', opponents: 'timid' });
    await playToEnd(page);
    const { record, moves, replayed, unlucky, isOver } = await page.evaluate(async () => {
      await PushYourLuck.ready;
      const { moves, record } = window;
      const table = PushYourLuck.newGame(record);
      const unlucky = moves.filter((move) => {
        const isDue = (table.outcome() ?? move) === move;
        table.play(move);
        return !isDue;
      });
      return { record, moves, unlucky, replayed: table.record, isOver: table.isOver };
    });
    expect(moves).toEqual(record.moves);
    expect({ moves: replayed.moves, unlucky, isOver }).toEqual({ moves, unlucky: [], isOver: true });
  });
}

test('an illegal move throws, and changes nothing', async ({ page, open }) => {
  await open();
  const found = await page.evaluate(async () => {
    await PushYourLuck.ready;
    const table = PushYourLuck.newGame({ players: [{ name: 'A' }, { name: 'B' }] });
    const events = table.play('throw 444123').map(({ type }) => type);
    const refused = ['throw 11', 'hit', 'keep 1', 'turn 500', ''].filter((move) => {
      try {
        return !table.play(move);
      } catch (error) {
        return error instanceof Error;
      }
    });
    return { events, refused: refused.length, legal: table.legalMoves(), state: table.state };
  });
  const state = { seat: 0, turnPoints: 500, dice: 2, scores: [0, null] };
  expect(found).toMatchObject({ events: ['thrown', 'entered', 'scored'], refused: 5, legal: ['roll', 'bank'], state });
});
