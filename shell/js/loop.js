// Draws a frame only when there is a reason to, and keeps <body data-busy> true to what the twins show.

/** @import { PageState } from "./adjutant_web.js" */
/** @import { Gestures } from "./gestures.js" */

export class Loop {
  #gestures;
  #draw;
  #running = true;
  #request = 0;
  /** Something has happened that no frame has shown yet. */
  #stale = true;
  #appBusy = false;
  #tasks = 0;
  /** @type {(() => void)[]} */
  #awaitingFrame = [];

  /**
   * @param {Gestures} gestures
   * @param {() => PageState} draw Takes one input, draws it, and mirrors the outcome in the DOM.
   */
  constructor(gestures, draw) {
    this.#gestures = gestures;
    this.#draw = draw;
  }

  get running() {
    return this.#running;
  }

  /** Call at once on any change, so that there is no moment when the twins are out of date and the page looks ready. */
  wake() {
    this.#stale = true;
    this.#schedule();
    this.#showBusy();
  }

  /** @param {Promise<unknown>} task */
  async busyDuring(task) {
    this.#tasks++;
    this.#showBusy();
    try {
      await task;
    } finally {
      this.#tasks--;
      this.#showBusy();
    }
  }

  /** @returns {Promise<void>} Resolves once the twins show the outcome of all the input so far. */
  shown() {
    return new Promise((resolve) => this.#awaitingFrame.push(resolve));
  }

  stop() {
    this.#running = false;
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#showBusy();
  }

  resume() {
    this.#running = true;
    this.wake();
  }

  #schedule() {
    if (this.#running) this.#request ||= requestAnimationFrame(() => this.#frame());
  }

  #frame() {
    this.#request = 0;
    const hadInput = this.#gestures.pending;
    const state = this.#draw();
    // A frame with input is always followed by one without, which shows its outcome and ends any drag.
    this.#stale = hadInput || this.#gestures.pending;
    this.#appBusy = state.busy || state.working;
    if (!this.#stale && !state.busy) for (const resolve of this.#awaitingFrame.splice(0)) resolve();
    if (this.#stale || state.busy || state.animating) this.#schedule();
    this.#showBusy();
  }

  #showBusy() {
    const busy = !this.#running || this.#stale || this.#appBusy || this.#tasks > 0 || this.#gestures.touching;
    document.body.toggleAttribute("data-busy", busy);
  }
}
