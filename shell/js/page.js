// Joins the running program to the page: input goes in, and each frame's state is mirrored in the DOM.

import { showProblem, uncover } from "./cover.js";
import { deliver } from "./delivery.js";
import { element, setAttribute, setText } from "./dom.js";
import { onIncomingFile, onPicked, readBytes } from "./files.js";
import { Gestures } from "./gestures.js";
import { listenToKeys, listenToPointers } from "./input.js";
import { Loop } from "./loop.js";
import { addPhotograph, keepPhotographs, loadPhotographs } from "./photographs.js";
import { scaledDown } from "./pictures.js";
import { startAtFirstScreen } from "./rescue.js";
import { askToPersist, onStorageChange } from "./storage.js";
import { Thinker } from "./thinker.js";
import { Twins } from "./twins.js";
import { keepAwake } from "./wake_lock.js";

/** @import { PageState, Program, Twin, Way } from "./adjutant_web.js" */

const LINK_VALUES = ["scenario", "mode", "seed", "story", "players"];
const NOT_DELIVERED = "The file did not leave: this device would not pass it on. Try again.";

const PHOTOGRAPHS_NOT_KEPT =
  "Its photographs could not be stored, because this browser's storage is full or blocked. Keep the file.";

export class Page {
  #program;
  #canvas = element("canvas", HTMLCanvasElement);
  #picker = element("picker", HTMLInputElement);
  #camera = element("camera", HTMLInputElement);
  #question = element("question", HTMLElement);
  #gestures = new Gestures();
  #loop = new Loop(this.#gestures, () => this.#draw());
  #thinker = new Thinker(
    () => (this.#crashed ? -1 : this.#guarded(() => this.#program.work())),
    () => this.redraw(),
  );
  #twins = new Twins(element("twins", HTMLElement), this.#question, {
    press: (twin) => this.#press(twin),
    edit: (twin, text) => this.#change(() => this.#program.editText(twin.id, text)),
  });
  #covered = true;
  #hasDrawn = false;
  #hasBattle = false;
  #crashed = false;

  /** @param {Program} program */
  constructor(program) {
    this.#program = program;
    listenToPointers(element("surface", HTMLElement), this.#gestures, this.#loop, (point) => this.#meaningAt(point));
    listenToKeys(this.#gestures, this.#loop);
    onIncomingFile(this.#picker, (file) =>
      this.#loop.busyDuring(file.type.startsWith("image/") ? this.#takePhotograph(file) : this.#import(file)),
    );
    onPicked(this.#camera, (file) => this.#loop.busyDuring(this.#takePhotograph(file)));
    onStorageChange(() => {
      this.#change(() => program.storageChanged());
      loadPhotographs();
    });
    addEventListener("beforeunload", (event) => {
      if (document.body.hasAttribute("data-unsaved")) event.preventDefault();
    });
    addEventListener("resize", () => this.redraw());
    document.addEventListener("visibilitychange", () =>
      this.#change(() => program.visibilityChanged(!document.hidden)),
    );
    this.#canvas.addEventListener("mousemove", ({ offsetX, offsetY }) => {
      this.#canvas.style.cursor = this.#twins.buttonAt({ x: offsetX, y: offsetY }) ? "pointer" : "";
    });
    this.#canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // Asks for the context back.
      this.#change(() => program.releaseGraphics());
      if (!this.#crashed) this.#halt("graphicsLost");
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      if (!this.#crashed) this.#loop.resume();
    });
  }

  /** Starts the battle that the address names, if any, and cleans the address so that a reload resumes it. */
  start() {
    const link = new URLSearchParams(location.search);
    const values = Object.fromEntries(LINK_VALUES.map((name) => [name, link.get(name) ?? ""]));
    if (location.search) history.replaceState(null, "", location.pathname + location.hash);
    this.#change(() => this.#program.start(values));
    this.#openLetter();
    addEventListener("hashchange", () => this.#openLetter());
  }

  /** A letter is in the fragment, which no server sees. */
  #openLetter() {
    const { hash } = location;
    if (!hash.startsWith("#letter=")) return;
    history.replaceState(null, "", location.pathname);
    this.#change(() => this.#program.importFile(hash));
  }

  /** @param {import("./lab.js").Reply} reply */
  takeFromLab(reply) {
    this.#change(() => {
      if ("part" in reply) this.#program.takeLabPart(reply.part);
      else if ("battle" in reply) this.#program.takeLabBattle(reply.battle);
      else this.#program.labFailed(reply.problem);
    });
  }

  /** @param {string[]} ids */
  keepPhotographs(ids) {
    this.#loop.busyDuring(
      keepPhotographs(ids).catch(() => this.#change(() => this.#program.notify(PHOTOGRAPHS_NOT_KEPT))),
    );
  }

  redraw() {
    this.#loop.wake();
  }

  /**
   * Differs whenever a tap there could do something else: the question, the controls on offer or the one under it.
   * @param {import("./adjutant_web.js").Point} point
   */
  #meaningAt(point) {
    const { id, name } = this.#twins.buttonAt(point) ?? {};
    return JSON.stringify([
      this.#question.textContent,
      document.body.dataset.answers,
      this.#twins.buttonIds(),
      id,
      name,
    ]);
  }

  #draw() {
    return this.#guarded(() => {
      const state = this.#program.frame(this.#gestures.take(performance.now()));
      this.#mirror(state);
      return state;
    });
  }

  /** @param {PageState} state */
  #mirror(state) {
    if (this.#covered) uncover();
    this.#covered = false;
    this.#hasDrawn = true;
    if (state.twins) this.#twins.update(state.twins);
    setText(this.#question, state.question);
    setAttribute(document.body, "data-answers", String(state.answers));
    setAttribute(document.body, "data-thought", state.thought.toFixed());
    if (state.working) this.#thinker.wake();
    document.body.toggleAttribute("data-over", state.over);
    document.body.toggleAttribute("data-unsaved", state.unsaved);
    showTheme(state.dark ? "dark" : "light");
    this.#hasBattle = state.inBattle || state.over;
    keepAwake(state.inBattle);
    if (state.inBattle) askToPersist();
  }

  /** @param {Twin} twin */
  #press({ id, role }) {
    if (role === "export" || role === "share" || role === "copy") this.#change(() => this.#export(id, role));
    else if (role === "import") this.#picker.click();
    else if (role === "camera" || role === "album") {
      setAttribute(this.#camera, "capture", role === "camera" ? "environment" : null);
      this.#camera.click();
    } else this.#change(() => this.#gestures.enqueue({ activated: id }));
  }

  /**
   * @param {string} twinId
   * @param {Way} way
   */
  #export(twinId, way) {
    const delivery = deliver(this.#program.exportFile(twinId), way);
    const told = delivery.then((how) => {
      if (how === "failed") this.#change(() => this.#program.notify(NOT_DELIVERED));
      else if (how !== "cancelled") this.#change(() => this.#program.delivered(how));
    });
    this.#loop.busyDuring(told);
  }

  /** @param {Blob} file */
  async #import(file) {
    const result = await readBytes(file);
    this.#change(() => {
      if ("bytes" in result) this.#program.importFile(result.bytes);
      else this.#program.notify(result.problem);
    });
  }

  /** @param {Blob} file */
  async #takePhotograph(file) {
    const picture = await scaledDown(file);
    const result = "base64" in picture ? { ...picture, ...(await addPhotograph(picture.base64)) } : picture;
    this.#change(() => {
      if ("problem" in result) this.#program.notify(result.problem);
      else this.#program.addPhotograph(result.id, result.width, result.height);
    });
  }

  /** @param {() => void} action Something that the next frame must show. */
  #change(action) {
    if (this.#crashed) return;
    this.#guarded(action);
    this.redraw();
  }

  /**
   * After an exception the program's state is unknown, so it is stopped before it can save over a good battle.
   * @template T
   * @param {() => T} action
   */
  #guarded(action) {
    try {
      return action();
    } catch (error) {
      this.#crashed = true;
      if (!this.#hasDrawn) startAtFirstScreen();
      this.#halt("crashed", error);
      throw error;
    }
  }

  /**
   * @param {import("./cover.js").Problem} problem
   * @param {unknown} [cause]
   */
  #halt(problem, cause) {
    this.#loop.stop();
    this.#covered = true;
    keepAwake(false);
    showProblem(problem, { cause, rescue: this.#hasBattle ? () => this.#export("", "export") : undefined });
  }
}

/** @param {"light" | "dark"} theme */
function showTheme(theme) {
  const root = document.documentElement;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  element("theme-colour", HTMLMetaElement).content = getComputedStyle(root).getPropertyValue("--paper");
}
