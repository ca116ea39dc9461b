// Loads one wasm, and replaces its instance if it ever crashes.

import { FAILURES } from './failures.js';
import { instantiate } from './instance.js';
import { parseTemplates } from './trusted.js';

const MOST_CRASHES = 3;
const CALM_AFTER_MS = 10000;
/** A module with one function, which takes a SIMD vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 3, 2, 1, 0, 10, 4, 1, 2, 0, 11];

/** @template Wasm The exports. */
export class Engine {
  /**
   * @param {Loader} load
   * @param {(crash: AbortSignal) => object} [imports] What else an instance may call as `glue`.
   */
  constructor(load, imports = () => ({})) {
    this.load = load;
    this.imports = imports;
    /** @type {Promise<Build & { module: WebAssembly.Module }> | undefined} */
    this.compiling = undefined;
    /** @type {Promise<Wasm> | undefined} */
    this.starting = undefined;
    /** @type {Wasm | undefined} */
    this.wasm = undefined;
    /** @type {string[] | undefined} */
    this.failure = undefined;
    /** @type {CSSStyleSheet[]} The styles of its screens. */
    this.sheets = [];
    /** Whether the download has stopped without failing. */
    this.isStalled = false;
    /** @type {number[]} */
    this.crashTimes = [];
    this.onChange = () => {};
  }

  /** Tries again after a failure, since the network may be back. */
  compiled() {
    return (this.compiling ??= this.compile());
  }

  async compile() {
    let cause = FAILURES.oldBrowser;
    try {
      // Without a page, as in Node.js, only the solver is loaded.
      const sheet = typeof document === 'object' ? new CSSStyleSheet() : undefined;
      sheet?.replaceSync('');
      const probe = new Uint8Array(SIMD_PROBE);
      if ((sheet && !CSS.supports('container-type', 'size')) || !WebAssembly.validate(probe)) throw new Error(cause[0]);
      cause = FAILURES.policy;
      await WebAssembly.compile(probe);
      cause = FAILURES.trustedTypes;
      if (sheet) parseTemplates('');
      cause = FAILURES.network;
      const build = await this.load((isStalled) => (this.isStalled = isStalled));
      const module = await WebAssembly.compile(build.bytes);
      sheet?.replaceSync(build.styles ?? '');
      this.sheets = sheet ? [sheet] : [];
      this.failure = undefined;
      return { ...build, module };
    } catch (error) {
      this.failure = cause;
      this.compiling = this.starting = undefined;
      this.onChange();
      throw new Error(cause[0], { cause: error });
    } finally {
      this.isStalled = false;
    }
  }

  instance() {
    return (this.starting ??= this.instantiate());
  }

  async instantiate() {
    const { bindings, module } = await this.compiled();
    const crash = new AbortController();
    /** @type {Wasm | undefined} */
    let wasm;
    /** @param {unknown} cause */
    const crashed = (cause) => {
      if (!wasm || wasm !== this.wasm) return;
      crash.abort();
      this.restart(cause);
    };
    wasm = /** @type {Wasm} */ (await instantiate(bindings, module, crashed, this.imports(crash.signal)));
    this.wasm = wasm;
    this.onChange();
    return wasm;
  }

  /** @param {unknown} cause */
  restart(cause) {
    console.error(cause);
    this.wasm = this.starting = undefined;
    this.crashTimes.push(performance.now());
    this.failure = this.recentCrashes() < MOST_CRASHES ? undefined : FAILURES.crash;
    if (!this.failure) this.instance();
    this.onChange();
  }

  recentCrashes() {
    return this.crashTimes.filter((time) => performance.now() - time < CALM_AFTER_MS).length;
  }
}
