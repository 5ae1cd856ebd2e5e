// Shares a run's seeds among Web Workers. A battle depends on its seed alone, so the sharing cannot change the result.

/** @typedef {{ run: string, first: number, count: number } | { run: string, set: number }} Request */
/** @typedef {{ part: string } | { battle: string } | { problem: string }} Reply */

const MOST_WORKERS = 4;
/** Long enough to be worth reading the rules for, and short enough for the progress bar. */
const PART_MS = 1000;

export class Lab {
  /** @type {Worker[]} */
  #workers = [];
  /** @type {(reply: Reply) => void} */
  onReply = () => {};

  /**
   * @param {string} run
   * @param {number} seeds From 1.
   */
  start(run, seeds) {
    this.stop();
    let next = 1;
    const workers = Math.min(navigator.hardwareConcurrency || 1, MOST_WORKERS);
    for (let index = 0; index < workers; index++) {
      let count = 1;
      let asked = 0;
      const ask = () => {
        count = Math.min(count, seeds + 1 - next);
        if (count === 0) return;
        asked = performance.now();
        worker.postMessage({ run, first: next, count });
        next += count;
      };
      const worker = this.#spawn(() => {
        if (performance.now() - asked < PART_MS / 2) count *= 2;
        ask();
      });
      ask();
    }
  }

  /**
   * @param {string} run With the one trial.
   * @param {number} set
   */
  replay(run, set) {
    this.stop();
    this.#spawn(() => this.stop()).postMessage({ run, set });
  }

  stop() {
    for (const worker of this.#workers.splice(0)) worker.terminate();
  }

  /** @param {() => void} afterReply */
  #spawn(afterReply) {
    const worker = new Worker(new URL("./lab_worker.js", import.meta.url), { type: "module" });
    /** @param {Reply} reply */
    const take = (reply) => {
      if (!this.#workers.includes(worker)) return;
      afterReply();
      this.onReply(reply);
    };
    worker.addEventListener("message", ({ data }) => take(data));
    worker.addEventListener("error", () => take({ problem: "This browser could not start a worker." }));
    this.#workers.push(worker);
    return worker;
  }
}
