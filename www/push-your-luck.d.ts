/** The global that `push-your-luck.js` and `index.html` define. Bad arguments throw or reject with an `Error`. */
declare var PushYourLuck: PushYourLuck.Api;

declare namespace PushYourLuck {
  interface Api {
    /** Await it before calling `greed.score` or `newGame`. */
    readonly ready: Promise<void>;
    readonly greed: {
      /** The dice of a throw that pay most, and what they pay. */
      score(dice: number[], rules?: Rules<GreedKeys>): Score;
      /** Best play for 2 (the default) to 8 players. */
      solve(rules?: Rules<GreedKeys>, players?: number): Promise<GreedSolution>;
      /** The first strategy's exact chance against the second, averaged over both seats. */
      compare(first: Strategy<TurnState>, second: Strategy<TurnState>, rules?: Rules<GreedKeys>): Promise<number>;
    };
    readonly tenAndHalf: {
      solve(rules?: Rules<CardKeys>): Promise<HandSolution>;
      evaluate(strategy: Strategy<HandState>, rules?: Rules<CardKeys>): Promise<HandSummary>;
    };
    /** What a puzzle assignment with this seed asks. `count` is from 1 to 200, and 30 if left out. */
    puzzles(set: { game?: GameId; rules?: Rules<GreedKeys | CardKeys>; seed: string; count?: number }): Promise<Puzzle[]>;
    readonly exercise: {
      /** A stage's input, and the output of a right program. */
      cases(stage: Stage): Promise<Cases>;
      mark(stage: Stage, output: string): Promise<Mark>;
    };

    /** A referee, for a table of your own. Without a `seed`, its luck is random. */
    newGame(setup: Setup<GreedKeys> & { game?: 'greed' }): Game<GreedState>;
    newGame(setup: Setup<CardKeys> & { game: 'ten-and-a-half' }): Game<CardsState>;
    newGame(setup: Setup<GreedKeys | CardKeys> & { game: GameId }): Game;

    /** Splits a game into luck and skill. It takes a record or its JSON text. */
    review(record: GameRecord | string): Promise<Review>;
  }

  /** A preset's name, or keys laid over `preset` (else `standard`). */
  type Rules<Keys> = string | (Partial<Keys> & { preset?: string }) | null;

  interface GreedKeys {
    dice: number;
    target: number;
    win: 'exceed' | 'reach';
    finalRound: boolean;
    entryPoints: number;
    entryRule: 'throw' | 'throw-bank' | 'throw-wait' | 'turn';
    keep: 'all' | 'choose';
    hotDice: boolean;
    one: number;
    five: number;
    triples: number[];
    moreOfAKind: 'none' | 'double' | 'add' | 'flat';
    sixOnes: number;
    straight: number;
    lowRun: number;
    highRun: number;
    threePairs: number;
    fourAndPair: number;
    twoTriples: number;
    fullHouse: number;
    noScore: number;
    flatKinds: number[];
    leastBank: number;
    mustThrowHotDice: boolean;
    bustPenalty: number;
  }

  interface CardKeys {
    dealer: 'fixed' | 'optimal' | 'rotating';
    dealerDrawsTo: number;
    ties: 'draw' | 'dealer' | 'more-cards';
    jokers: boolean;
    holeCard: boolean;
    specialHands: boolean;
    tenAndHalfPays: number;
    fiveSmallPays: number;
    heavenlyKingPays: number;
    fiveFacesPays: number;
  }

  type GameId = 'greed' | 'ten-and-a-half';

  type ComputerId = 'reckless' | 'timid' | 'steady' | 'calculator' | 'master';

  /** A computer player, or a pure function in which true means throw again, or hit. */
  type Strategy<State> = ComputerId | ((state: State) => boolean);

  interface Score {
    points: number;
    diceUsed: number;
  }

  interface TurnState {
    /** In turn order from the mover; null for a player who is not in. */
    scores: (number | null)[];
    turnPoints: number;
    /** How many there are to throw. With hot dice it is the full count. */
    dice: number;
  }

  interface FinalRound {
    /** In a final round, the turns after this one. */
    turnsLeft?: number;
  }

  interface Runs {
    /** Under `bustPenalty`, each player's run of busts, in turn order from the mover. */
    busts?: number[];
  }

  interface GreedSolution {
    /** False where the figures are estimates. */
    readonly exact: boolean;
    /** Each seat's chance of winning, with best play. */
    readonly winChances: number[];
    /** The mover's chance after each choice; null for one that is not legal. */
    decision(position: TurnState & FinalRound & Runs): { roll: number | null; bank: number | null };
    /** Each legal keep, best first. `turnPoints` are those before the throw. */
    keeps(position: Omit<TurnState, 'dice'> & FinalRound & Runs & { thrown: number[] }): Keep[];
  }

  interface Keep {
    dice: number[];
    points: number;
    chance: number;
  }

  type Rank = 'A' | '2' | '3' | '4' | '5' | '6' | '7' | '8' | '9' | '10' | 'J' | 'Q' | 'K' | 'joker';

  interface HandState {
    total: number;
    player: Rank[];
    /** Empty while the dealer's card is face down. */
    dealer: Rank[];
  }

  interface Deal {
    /** Under a rotating deal, asks about the dealer's choice once the player has stood. */
    asDealer?: boolean;
  }

  interface HandSummary {
    /** Points per hand. */
    expected: number;
    win: number;
    draw: number;
    loss: number;
  }

  interface HandSolution extends HandSummary {
    /** Expected points after each choice; `hit` is null where it is not legal. */
    decision(position: Omit<HandState, 'total'> & Deal): { hit: number | null; stand: number };
  }

  interface Puzzle {
    /** What `decision` takes, or with `thrown` what `keeps` takes. */
    position: (TurnState & FinalRound & Runs) | (Omit<TurnState, 'dice'> & FinalRound & Runs & { thrown: number[] }) | (HandState & Deal);
    /** A move as records write it. */
    best: string;
    /** What the next best move loses. */
    cost: number;
  }

  /** See docs/exercise.md. */
  interface Stage {
    game?: GameId;
    rules?: Rules<GreedKeys | CardKeys>;
    stage: 'score' | 'game' | 'total' | 'hand';
    /** Such as a student's number. */
    seed: string;
  }

  interface Cases {
    input: string;
    output: string;
  }

  interface Mark {
    /** The cases that are wholly right, of `total`. */
    passed: number;
    total: number;
    /** The first wrong line, counted from 1. `got` is empty if the output has ended. */
    first: { line: number; expected: string; got: string } | null;
  }

  interface Setup<Keys> {
    rules?: Rules<Keys>;
    players: { name?: string; computer?: ComputerId }[];
    seed?: string;
    /** Which game of the seed, counted from 1. */
    number?: number;
  }

  /** Moves are written as in a record. Seats count from 0. */
  interface Game<State = GreedState | CardsState> {
    /** Empty while a throw or a card is due, and at the end. */
    legalMoves(): string[];
    /** The throw or card that the seed gives now, if one is due. */
    outcome(): string | null;
    /** An illegal move throws, and changes nothing. */
    play(move: string): GameEvent[];
    readonly isOver: boolean;
    readonly state: State;
    readonly record: GameRecord;
  }

  /** Lists are in seat order. */
  interface GreedState {
    seat: number;
    round: number;
    turnPoints: number;
    dice: number;
    /** The throw, while dice are to be kept from it. */
    thrown: number[] | null;
    /** Null for a player who is not in. */
    scores: (number | null)[];
    busts: number[];
    /** In a final round, the leading total. */
    toBeat: number | null;
    winner: number | null;
  }

  interface CardsState {
    /** Who must hit or stand. */
    seat: number | null;
    hand: number;
    /** Under a rotating deal. That seat's cards are in `dealer`. */
    dealerSeat: number | null;
    hands: { cards: string[]; total: number }[];
    dealer: { cards: string[]; total: number };
    tallies: number[];
  }

  /** A `seat` of null is the dealer. */
  type GameEvent =
    | { type: 'turn-started'; seat: number | null }
    | { type: 'thrown'; seat: number; dice: number[] }
    | { type: 'scored'; seat: number; dice: number[]; points: number; turnPoints: number }
    | { type: 'entered' | 'final-round'; seat: number }
    | { type: 'missed-entry' | 'under-least-bank'; seat: number; points: number }
    | { type: 'bust'; seat: number; lost: number }
    | { type: 'banked' | 'penalty'; seat: number; points: number; total: number }
    | { type: 'won'; seat: number; total: number }
    | { type: 'hand-started' | 'hand-ended'; hand: number }
    | { type: 'dealt'; seat: number | null; card: string; total: number }
    | { type: 'hole-card-laid' }
    | { type: 'stood'; seat: number | null; total: number }
    | { type: 'settled'; seat: number; points: number; reason: 'bust' | 'dealer-bust' | 'higher' | 'lower' | 'tie' | 'special' | 'dealer-special' }
    | { type: 'game-ended'; hands: number };

  /** See docs/records.md. */
  interface GameRecord {
    version: number;
    game: GameId;
    rules: Partial<GreedKeys> | Partial<CardKeys>;
    players: { name: string; computer?: ComputerId }[];
    moves: string[];
    seed?: string;
    number?: number;
    coachSeen?: number[];
    realDice?: boolean;
  }

  /** Figures are chances of winning in Greed, and points in Ten and a Half. */
  interface Review {
    exact: boolean;
    /** For each, start + luck - errors + gifts = result. Accuracy is null without any choice. */
    players: { start: number; luck: number; errors: number; gifts: number; result: number; accuracy: number | null }[];
    /** Each seat's figure after 0, 1, 2... moves. */
    values: number[][];
    /** Every choice that was not forced. `place` is its index in the record's moves. */
    choices: { place: number; seat: number; best: string; cost: number; accuracy: number }[];
  }
}

interface HTMLElementEventMap {
  'game-over': CustomEvent<{ record: PushYourLuck.GameRecord }>;
  /** `seat` is null for a house dealer's card, and for `again` and `leave`. */
  move: CustomEvent<{ seat: number | null; move: string }>;
}
