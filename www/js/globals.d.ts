/** The exports of the play wasm, and of the classroom wasm. */
interface TableWasm {
  mount(root: ShadowRoot, guest: Guest, attributes: Attributes): Mount;
}

/** All the attributes of an element, as they are written. */
type Attributes = [name: string, value: string][];

/** The exports of the solver's wasm, as www/solver/src/bin/solver declares them. */
interface SolverWasm {
  Solver: new (tables: TableCache) => { begin(request: unknown): void; step(): News; refine(): boolean };
  RefereedGame: new (setup: unknown) => PushYourLuck.Game;
  exerciseCases(stage: unknown): PushYourLuck.Cases;
  exerciseMark(stage: unknown, output: unknown): PushYourLuck.Mark;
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
  bytes: BufferSource;
  /** Of play and the classroom. */
  styles?: string;
  /** Of the solver; see solver-port.js. */
  openPort?(module: WebAssembly.Module, listener: Listener, died: () => void): Port;
}

/** Gets a build, and reports whenever its download stalls or moves again. */
type Loader = (report: (isStalled: boolean) => void) => Promise<Build>;
type Loaders = { play?: Loader; classroom: Loader; solver: Loader };

/** One running table. */
interface Mount {
  setAttributes(attributes: Attributes): void;
  free(): void;
}

/** The share of a request that is done, or other `News` or a `Reply` from www/solver/src/message.rs. */
type News =
  | number
  | 'Stalled'
  | 'Available'
  | 'Unavailable'
  | Float32Array
  | { Refused?: string; Figure?: number; Review?: PushYourLuck.Review };

/** What our own page needs to know of its address, and where its footer's links lead. */
interface LinkChange {
  embed: boolean;
  graded: boolean;
  lab: string;
  teach: string;
}

/** What a table is told about its element. */
interface Guest {
  /** Tells this element from the others on its page. */
  place: string;
  /** Whether the page is our own, so that its address takes our options. */
  ownsPage: boolean;
  /** The first element of someone else's page follows the links that are meant for us. */
  isFirst: boolean;
  /** The options that a teacher put inside the single file. */
  settings: string | undefined;
  /** In a teacher's preview, which must leave no trace, the address that students will open. */
  previewOf: string | undefined;
  /** How many times in a row the wasm has crashed. */
  crashes: number;
  /** Play calls this for a screen that only the classroom has. The element starts afresh on that. */
  openClassroom(): void;
  emit(name: string, detail: unknown): void;
}

/** What every wasm and its bindings may call. */
interface Glue {
  instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports): Promise<object>;
  panicked(message: string): void;
}

/** wasm-bindgen's module: the wasm's exports, and the function that starts it. */
interface Bindings {
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

type Question = { ticket: number; request: unknown };
type Listener = (ticket: number, news: News) => void;
type Port = { post(question: Question): void; close(): void };

/** Names one build. xtask writes it into every script, the page and the end of each wasm file. */
declare const VERSION: string;
/** The style sheets of the game, as xtask/bundler/styles.js gathers them. In push-your-luck.js only. */
declare const STYLES: string;
/** The same without those of the classroom. In the npm package only. */
declare const PLAY_STYLES: string;

interface HTMLScriptElement {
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
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSFinish(nothing: ''): string;
  /** Ours, set in www/platform/src/browser/course.rs. */
  pushYourLuckHasWritten?: boolean;
}

interface Window {
  API?: ScormApi;
  trustedTypes?: { createPolicy(name: string, rules: Policy): Policy };
}

/** A student's code and what to ask it, as www/classroom/src/browser/sandbox.rs sends them. */
interface SandboxJob {
  code: string;
  /** The names in a position. */
  fields: string[];
  questions: Questions | PushYourLuck.HandState[];
  /** The length of the table of answers. */
  bytes: number;
  seconds: number;
}

/** A `Fault`, as www/solver/src/lab/fault.rs reads it. */
interface SandboxFault {
  kind: string;
  detail?: string;
  line?: number;
}

/** See `Request`, `Change` and `Event` in www/platform/src/database. */
type DatabaseRequest = { Keys: string } | { Entries: string } | { Read: string[] } | { Write: DatabaseChange[] };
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
  askToPersist(): void;
  close(): void;
}

/** See www/solver/src/table_cache.rs. */
interface TableCache {
  lookUp(key: string): void;
  takeFound(key: string): Float32Array | undefined;
  save(key: string, table: Float32Array): void;
}
