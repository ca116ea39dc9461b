// Loads a build of the wasm, and replaces its instance if it ever crashes.

import { instantiate } from './instance.js';
import { readFiles } from './read-files.js';
import { openSolver } from './solver.js';
import { parseTemplates } from './trusted.js';

// These are needed exactly when the wasm, which has all the other words, cannot run.
const FAILURES = {
  oldBrowser: [
    'This browser is too old for the game. It needs Chrome 109, Safari 16.4, Firefox 115 or later.',
    '浏览器版本太旧，无法运行游戏。请使用 Chrome 109、Safari 16.4、Firefox 115 或更新的版本。',
  ],
  policy: [
    "This page's security policy blocks the game. Its script-src needs 'wasm-unsafe-eval'.",
    "本页面的安全策略禁止运行游戏，需要在 script-src 中加入 'wasm-unsafe-eval'。",
  ],
  trustedTypes: [
    "This page's security policy blocks the game. Its trusted-types needs push-your-luck.",
    '本页面的安全策略禁止运行游戏，需要在 trusted-types 中加入 push-your-luck。',
  ],
  network: ['The game could not be loaded. Check the connection and reload.', '游戏加载失败，请检查网络后刷新。'],
  crash: ['The game keeps failing. Your games are saved; please reload.', '游戏反复出错。对局已保存，请刷新页面。'],
};
const MOST_CRASHES = 3;
const CALM_AFTER_MS = 10000;
/** A module with one function, which takes a SIMD vector. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 3, 2, 1, 0, 10, 4, 1, 2, 0, 11];

export class Engine {
  /** @param {() => Promise<Build>} load */
  constructor(load) {
    this.load = load;
    /** @type {Promise<Build & { module: WebAssembly.Module }> | undefined} */
    this.compiling = undefined;
    /** @type {Promise<Wasm> | undefined} */
    this.starting = undefined;
    /** @type {Wasm | undefined} */
    this.wasm = undefined;
    /** @type {string[] | undefined} */
    this.failure = undefined;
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
      new CSSStyleSheet().replaceSync('');
      const probe = new Uint8Array(SIMD_PROBE);
      if (!CSS.supports('container-type', 'size') || !WebAssembly.validate(probe)) throw new Error(cause[0]);
      cause = FAILURES.policy;
      await WebAssembly.compile(probe);
      cause = FAILURES.trustedTypes;
      parseTemplates('');
      cause = FAILURES.network;
      const build = await this.load();
      return { ...build, module: await WebAssembly.compile(build.bytes) };
    } catch (error) {
      this.failure = cause;
      this.compiling = this.starting = undefined;
      this.onChange();
      throw new Error(cause[0], { cause: error });
    }
  }

  instance() {
    return (this.starting ??= this.instantiate());
  }

  async instantiate() {
    const { bindings, module } = await this.compiled();
    /** @type {Set<Line>} */
    const lines = new Set();
    /** @type {Wasm | undefined} */
    let wasm;
    /** @param {unknown} cause */
    const crashed = (cause) => {
      if (!wasm || wasm !== this.wasm) return;
      // A table that stopped half way can no longer close its own worker.
      lines.forEach((line) => line.close());
      this.restart(cause);
    };
    wasm = await instantiate(bindings, module, crashed, {
      parseTemplates,
      readFiles,
      openSolver(/** @type {Listener} */ listener) {
        const line = openSolver(listener);
        lines.add(line);
        return { ask: line.ask, close: () => lines.delete(line) && line.close() };
      },
    });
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
