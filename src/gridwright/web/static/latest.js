// Runs work after a pause in the typing. Newer work cancels older, wherever that runs.
import { Refusal } from "#app/engine.js";

const PAUSE = 250; // milliseconds

/** @template T */
export class Latest {
  controller = new AbortController();
  isBusy = false;
  hurry = () => {};
  /** @type {Promise<T | Refusal | undefined> | undefined} */ running;

  /**
   * The work reads all that it needs when it starts, so no change is lost by cancelling it.
   * @param {(signal: AbortSignal) => Promise<T>} work @param {(refusal: Refusal) => void} onrefusal @param {() => void} onbusy
   */
  constructor(work, onrefusal, onbusy = () => {}) {
    this.work = work;
    this.onrefusal = onrefusal;
    this.onbusy = onbusy;
  }

  soon(pause = PAUSE) {
    this.cancel();
    this.controller = new AbortController();
    this.setBusy(true);
    this.running = this.run(pause, this.controller.signal);
  }

  cancel() {
    this.controller.abort();
    this.hurry();
    this.running = undefined;
    this.setBusy(false);
  }

  /** The result for things as they stand now. Work that failed is tried once more, since a connection may be back. @returns {Promise<T>} */
  async settled() {
    if (!this.isBusy && (!this.running || (await this.running) instanceof Refusal)) this.soon(0);
    for (;;) {
      if (!this.running) this.soon(0);
      const { running } = this;
      this.hurry();
      const outcome = await running;
      if (running !== this.running) continue;
      if (outcome instanceof Refusal) throw outcome;
      return /** @type {T} */ (outcome);
    }
  }

  /** @param {number} pause @param {AbortSignal} signal */
  async run(pause, signal) {
    await new Promise((resolve) => {
      this.hurry = () => resolve(undefined);
      setTimeout(resolve, pause);
    });
    try {
      signal.throwIfAborted();
      return await this.work(signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      if (!(error instanceof Refusal)) throw error;
      this.onrefusal(error);
      return error;
    } finally {
      if (!signal.aborted) this.setBusy(false);
    }
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.isBusy = isBusy;
    this.onbusy();
  }
}
