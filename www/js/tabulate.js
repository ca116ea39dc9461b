// Asks a strategy about every position, and packs its answers as the engine reads them.

/**
 * One bit for each position, in the order of the engine's `Questions`.
 * @param {Questions} questions
 * @param {Function} rolls
 * @returns {Generator<void, Uint8Array>}
 */
export function* tabulateGreed({ count, ownScores, otherScores, mostTurnPoints, mostDice }, rolls) {
  const bytes = new Uint8Array(Math.ceil(count / 8));
  let index = 0;
  for (const [row, own] of ownScores.entries()) {
    for (const other of otherScores) {
      for (let turnPoints = 50; turnPoints <= mostTurnPoints[row]; turnPoints += 50) {
        for (let dice = 1; dice <= mostDice; dice++, index++) {
          bytes[index >> 3] |= answerBit(rolls, { dice, turnPoints, scores: [own, other] }) << (index & 7);
        }
      }
      yield;
    }
  }
  return bytes;
}

/**
 * One byte for each position.
 * @param {PushYourLuck.HandState[]} positions
 * @param {Function} hits
 * @returns {Generator<void, Uint8Array>}
 */
export function* tabulateCards(positions, hits) {
  const bytes = new Uint8Array(positions.length);
  for (const [index, position] of positions.entries()) {
    bytes[index] = answerBit(hits, position);
    yield;
  }
  return bytes;
}

/**
 * @param {Function} strategy
 * @param {object} position
 */
function answerBit(strategy, position) {
  const answer = strategy(position);
  if (typeof answer === 'boolean') return Number(answer);
  throw new Error(`a strategy must return true or false, not ${typeof answer}, at ${JSON.stringify(position)}`);
}
