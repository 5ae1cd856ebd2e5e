// Gives the computer its slices of time between frames, so that it thinks without drawing and never holds up a tap.

export class Thinker {
  #work;
  #changed;
  #waiting = false;
  #timer = 0;
  /** Browsers slow down a chain of timers, but not of messages. */
  #channel = new MessageChannel();

  /**
   * @param {() => number} work Gives the milliseconds until it is next wanted, or less than 0 after a change.
   * @param {() => void} changed
   */
  constructor(work, changed) {
    this.#work = work;
    this.#changed = changed;
    this.#channel.port1.onmessage = () => this.#slice();
  }

  /** Call after each frame that has work for it. */
  wake() {
    clearTimeout(this.#timer);
    if (!this.#waiting) this.#channel.port2.postMessage(null);
    this.#waiting = true;
  }

  #slice() {
    this.#waiting = false;
    const pause = this.#work();
    if (pause < 0) this.#changed();
    else if (pause === 0) this.wake();
    else this.#timer = setTimeout(() => this.wake(), pause);
  }
}
