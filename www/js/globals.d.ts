/** The exports of both builds, as www/src/dom declares them. */
interface Wasm {
  Mount: new (root: ShadowRoot, guest: Guest, options: string[]) => Mount;
}

/** What the full build adds, as www/src/full/api declares it. */
interface FullWasm extends Wasm {
  Solver: new () => { begin(request: unknown): void; step(): News; free(): void };
  retireRecords(guest: Guest): boolean;
  greedRules(rules: unknown): unknown;
  greedScore(dice: unknown, rules: unknown): PushYourLuck.Score;
  greedQuestions(rules: unknown): Questions;
  GreedSolution: new (rules: unknown, players: unknown, table: Float32Array) => PushYourLuck.GreedSolution;
  CardsSolution: new (rules: unknown) => {
    summary(): PushYourLuck.HandSummary;
    decision: PushYourLuck.HandSolution['decision'];
    positions(): PushYourLuck.HandState[];
    evaluate(strategy: unknown): PushYourLuck.HandSummary;
    free(): void;
  };
}

/** The positions in which a Greed strategy is asked; see `Questions` in the engine. */
interface Questions {
  count: number;
  ownScores: (number | null)[];
  otherScores: (number | null)[];
  /** For each own score. */
  mostTurnPoints: number[];
  mostDice: number;
}

/** A build that is ready to compile. */
interface Build {
  bindings(glue: Glue): Bindings;
  /** The solver's worker, if this build has the solvers. */
  workerSource?: string;
  bytes: BufferSource;
}

/** One running table. */
interface Mount {
  setOptions(options: string[]): void;
  free(): void;
}

/** The share of a request that is done, or its `Reply` from www/src/solver.rs. */
type News = number | Float32Array | 'Unavailable' | { Refused?: string; Figure?: number; Review?: PushYourLuck.Review };

/** A connection to a solver. A request replaces the one before it, and null only cancels. */
interface Line {
  ask(ticket: number, request: unknown): void;
  close(): void;
}

/** What a table is told about its element. */
interface Guest {
  /** Tells this element from the others on its page. */
  place: string;
  /** Whether the page is our own, so that its address takes our options. */
  ownsPage: boolean;
  /** In a teacher's preview, which must leave no trace, the address that students will open. */
  previewOf: string | undefined;
  /** How many times in a row the wasm has crashed. */
  crashes: number;
  /** What the light build passed to `moveToFull`, if this table replaces it. */
  handover?: string;
  moveToFull(handover: string, failed: (error: unknown) => void): void;
  /** Calls `tell` if the player should hear that records gave way. */
  retireRecords(tell: () => void): void;
  emit(name: string, detail: unknown): void;
}

/** What every wasm and its bindings may call. */
interface Glue {
  instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports): Promise<object>;
  panicked(message: string): void;
}

/** wasm-bindgen's module: the wasm's exports, and the function that starts it. */
interface Bindings extends Wasm {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

type Question = { ticket: number; request: unknown };
type Listener = (ticket: number, news: News) => void;
type Port = { post(question: Question): void; close(): void };

/** Names one build. xtask writes it into every script, the page and the end of site.wasm. */
declare const VERSION: string;
/** The style sheets of the game, as xtask/bundler/styles.js gathers them. */
declare const STYLES: string;

interface HTMLScriptElement {
  /** Set by the site when it loads the script only to borrow the full build. */
  lendBuild?(build: Promise<Build>, version: string): void;
  /** Set by the site on a chunk's script, which calls it with its exports. */
  deliver?(chunk: unknown, version: string): void;
}

/** A Trusted Types policy, whose results go wherever text does. */
interface Policy {
  createHTML(html: string): string;
  createScriptURL(url: string): string;
}

/** The single file, before and after the script. xtask writes it into push-your-luck.js. */
declare const PAGE_AROUND_SCRIPT: string[];
/** xtask wraps all of push-your-luck.js in it. */
declare function wholeScript(): void;

/** What course.js calls of a learning platform's SCORM 1.2 API. */
interface ScormApi {
  LMSInitialize(nothing: ''): string;
  LMSSetValue(name: string, value: string): string;
  LMSFinish(nothing: ''): string;
}

interface Window {
  API?: ScormApi;
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
}

/** A student's code and what to ask it, as www/src/full/api/sandbox.rs sends them. */
interface SandboxJob {
  code: string;
  /** The names in a position. */
  fields: string[];
  questions: Questions | PushYourLuck.HandState[];
  /** The length of the table of answers. */
  bytes: number;
  seconds: number;
}

/** A `Fault`, as www/src/full/lab/player/fault.rs reads it. */
interface SandboxFault {
  kind: string;
  detail?: string;
  line?: number;
}

/** See `Request`, `Change` and `Event` in www/platform/src/database. */
type DatabaseRequest = { Keys: string } | { Read: string[] } | { Write: DatabaseChange[] };
type DatabaseChange =
  | { Add: { key: string; text: string } }
  | { Replace: { key: string; old: string; text: string } }
  | { Remove: { prefix: string } };
type DatabaseEvent = { Answer: [ticket: number, answer: unknown] } | { Changed: unknown[] } | { LocalChanged: string };

interface Database {
  send(ticket: number, request: DatabaseRequest): void;
  nextEvent(): DatabaseEvent | undefined;
  /** `listener` is called whenever there is an event to take. */
  listen(listener: () => void): void;
  close(): void;
}
