// One caller's line to the solver. It fetches the solver again after a failure, and replaces a
// worker that dies.

import { engines } from './engines.js';

/** A request that is answered this soon shows no progress. */
const QUIET_MS = 300;
const TICK_MS = 100;
/** A worker reports after every slice of its work, so one that is silent this long has died. */
const SILENCE_MS = 5000;
/** After this many, the request itself is taken to be the cause. */
const MOST_DEATHS = 3;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30000;

export class SolverLine {
  /**
   * @param {Listener} listener Hears each reply, and news of a request that has proved slow.
   * @param {AbortSignal} [signal] Closes the line.
   */
  constructor(listener, signal) {
    this.listener = listener;
    this.signal = signal;
    /** @type {Question | undefined} The request that awaits its reply. */
    this.question = undefined;
    /** @type {Port | undefined} */
    this.port = undefined;
    this.isConnecting = false;
    this.isClosed = false;
    /** Whether the listener has been told that the solver is stalled or did not load. */
    this.wasMissing = false;
    this.progress = 0;
    this.deaths = 0;
    this.ticker = 0;
    // These add up ticks and do not read the clock, so a device that sleeps loses no worker.
    this.waitedMs = 0;
    this.silentMs = 0;
    this.retryTimer = 0;
    this.retryMs = FIRST_RETRY_MS;
    this.connect = this.connect.bind(this);
    this.close = this.close.bind(this);
    signal?.addEventListener('abort', this.close);
  }

  /**
   * A request replaces the one before it, and null only cancels.
   * @param {number} ticket
   * @param {unknown} request
   */
  ask(ticket, request) {
    this.port?.post({ ticket, request });
    if (!request) {
      this.settle();
      return;
    }
    this.question = { ticket, request };
    this.ticker ||= setInterval(() => this.tick(), TICK_MS);
    this.connect();
  }

  close() {
    this.isClosed = true;
    this.signal?.removeEventListener('abort', this.close);
    this.settle();
    this.stopRetrying();
    this.disconnect();
  }

  async connect() {
    if (this.port || this.isConnecting) return;
    this.stopRetrying();
    this.isConnecting = true;
    const build = await engines.solver.compiled().catch(() => undefined);
    this.isConnecting = false;
    if (this.isClosed) return;
    if (!build?.openPort) {
      this.wasMissing = true;
      this.retryLater();
      this.reply('Unavailable');
      return;
    }
    this.silentMs = 0;
    this.port = build.openPort(build.module, (ticket, news) => this.receive(ticket, news), () => this.replacePort());
    if (this.question) this.port.post(this.question);
    if (this.wasMissing) {
      this.wasMissing = false;
      this.listener(0, 'Available');
    }
  }

  disconnect() {
    this.port?.close();
    this.port = undefined;
  }

  /** Also by a timer, since a browser says "online" only when its own connection was down. */
  retryLater() {
    globalThis.addEventListener?.('online', this.connect);
    this.retryTimer = setTimeout(this.connect, this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }

  stopRetrying() {
    globalThis.removeEventListener?.('online', this.connect);
    clearTimeout(this.retryTimer);
  }

  replacePort() {
    this.disconnect();
    if (!this.question) return;
    this.deaths++;
    if (this.deaths < MOST_DEATHS) this.connect();
    else this.reply('Unavailable');
  }

  /** @type {Listener} */
  receive(ticket, news) {
    this.silentMs = 0;
    if (ticket !== this.question?.ticket) return;
    if (typeof news === 'number') this.progress = news;
    else this.reply(news);
  }

  tick() {
    this.waitedMs += TICK_MS;
    if (this.port) this.silentMs += TICK_MS;
    // The wait doubles each time, in case the device is only slow.
    if (this.port && this.silentMs > SILENCE_MS * 2 ** this.deaths) this.replacePort();
    if (!this.question || this.waitedMs < QUIET_MS) return;
    const { isStalled } = engines.solver;
    this.wasMissing ||= isStalled;
    this.listener(this.question.ticket, isStalled ? 'Stalled' : this.progress);
  }

  /** @param {News} news */
  reply(news) {
    const { question } = this;
    this.settle();
    if (question) this.listener(question.ticket, news);
  }

  settle() {
    clearInterval(this.ticker);
    this.question = undefined;
    this.ticker = 0;
    this.progress = 0;
    this.deaths = 0;
    this.waitedMs = 0;
    this.silentMs = 0;
  }
}
