// Keeps a transparent DOM element over everything that ImGui draws, for screen readers, keyboards and tests.

import { setAttribute, setText, takesText } from "./dom.js";
import { photographUrl } from "./photographs.js";

/** @import { Point, Twin } from "./adjutant_web.js" */

/**
 * @typedef {object} TwinActions
 * @property {(twin: Twin) => void} press
 * @property {(twin: Twin, text: string) => void} edit
 */

/** @typedef {{ twin: Twin, node: HTMLElement, place?: string }} Entry */

/** @type {Record<Twin["role"], { tag: string, role?: string }>} */
const MARKUP = {
  button: { tag: "button" },
  radio: { tag: "button", role: "radio" },
  heading: { tag: "h2" },
  text: { tag: "p" },
  alert: { tag: "p", role: "alert" },
  photograph: { tag: "div", role: "img" },
  export: { tag: "button" },
  share: { tag: "button" },
  copy: { tag: "button" },
  import: { tag: "button" },
  camera: { tag: "button" },
  album: { tag: "button" },
  field: { tag: "input" },
  area: { tag: "textarea" },
  code: { tag: "textarea" },
};

/**
 * @param {HTMLElement} node
 * @param {number} line From 1; 0 for none.
 * @param {boolean} reveal
 */
function markLine(node, line, reveal) {
  node.style.setProperty("--marked-line", String(line || -1));
  if (!reveal || line === 0) return;
  node.scrollTo(0, line * Number.parseFloat(getComputedStyle(node).lineHeight) - node.clientHeight / 2);
}

/**
 * @param {HTMLElement} node It shows the part of the picture that is in view.
 * @param {Twin} twin
 */
function showPhotograph(node, { name, value, wholeTop, wholeHeight }) {
  setAttribute(node, "aria-label", name);
  const image = node.querySelector("img") ?? node.appendChild(Object.assign(new Image(), { alt: "" }));
  image.style.cssText = `margin-top:${wholeTop}px;height:${wholeHeight}px`;
  if (image.dataset.id === value) return;
  image.dataset.id = value;
  photographUrl(value).then(
    (url) => setAttribute(image, "src", url || null),
    () => {},
  );
}

/**
 * @param {Entry} entry
 * @param {Twin} twin
 */
function describe(entry, twin) {
  const { node } = entry;
  const place = `left:${twin.x}px;top:${twin.y}px;width:${twin.width}px;height:${twin.height}px`;
  if (place !== entry.place) node.style.cssText = place;
  const revealed = entry.place !== undefined ? entry.twin.reveals : 0;
  Object.assign(entry, { twin, place });
  node.toggleAttribute("data-answer", twin.answer && !twin.disabled);
  setAttribute(node, "aria-disabled", twin.disabled ? "true" : null);
  if (twin.role === "radio") setAttribute(node, "aria-checked", String(twin.checked));
  setAttribute(node, "data-key", twin.key || null);
  if (twin.role === "button") setAttribute(node, "aria-pressed", twin.checked ? "true" : null);
  if (takesText(node)) {
    setAttribute(node, "aria-label", twin.name);
    if (document.activeElement !== node && node.value !== twin.value) node.value = twin.value;
    if (twin.role === "code") markLine(node, twin.markedLine ?? 0, twin.reveals !== revealed);
  } else if (twin.role === "photograph") {
    showPhotograph(node, twin);
  } else {
    setText(node, twin.name);
  }
}

export class Twins {
  #layer;
  #focusFallback;
  #actions;
  /** @type {Map<string, Entry>} */
  #entries = new Map();

  /**
   * @param {HTMLElement} layer
   * @param {HTMLElement} focusFallback Takes the focus when the twin that had it goes.
   * @param {TwinActions} actions
   */
  constructor(layer, focusFallback, actions) {
    this.#layer = layer;
    this.#focusFallback = focusFallback;
    this.#actions = actions;
  }

  /**
   * Elements are kept from frame to frame, so that focus and a screen reader's place survive.
   * @param {Twin[]} twins
   */
  update(twins) {
    const focused = this.#layer.contains(document.activeElement) ? document.activeElement : null;
    const previous = this.#entries;
    this.#entries = new Map();
    for (const twin of twins) {
      const key = `${twin.role} ${twin.id}`;
      if (this.#entries.has(key)) {
        console.error(`Two twins have the id "${twin.id}"`);
        continue;
      }
      const entry = previous.get(key) ?? this.#create(twin);
      previous.delete(key);
      describe(entry, twin);
      this.#entries.set(key, entry);
    }
    for (const { node } of previous.values()) node.remove();

    let next = this.#layer.firstChild;
    for (const { node } of this.#entries.values()) {
      if (node === next) next = node.nextSibling;
      else this.#layer.insertBefore(node, next);
    }
    if (focused instanceof HTMLElement && focused !== document.activeElement) {
      (focused.isConnected ? focused : this.#focusFallback).focus({ preventScroll: true });
    }
  }

  /** @param {Point} point */
  buttonAt({ x, y }) {
    const holds = (/** @type {Twin} */ twin) =>
      x >= twin.x && x < twin.x + twin.width && y >= twin.y && y < twin.y + twin.height;
    return this.#buttons().find((twin) => holds(twin) && !twin.disabled);
  }

  buttonIds() {
    return this.#buttons().map((twin) => twin.id);
  }

  #buttons() {
    return [...this.#entries.values()].filter(({ node }) => node instanceof HTMLButtonElement).map(({ twin }) => twin);
  }

  /**
   * @param {Twin} twin
   * @returns {Entry}
   */
  #create(twin) {
    const { tag, role } = MARKUP[twin.role];
    const node = document.createElement(tag);
    const entry = { twin, node };
    node.className = twin.role;
    node.dataset.id = twin.id;
    setAttribute(node, "role", role ?? null);
    if (takesText(node)) {
      Object.assign(node, {
        autocomplete: "off",
        spellcheck: false,
        enterKeyHint: twin.role === "field" ? "done" : "enter",
      });
      if (twin.role === "code") node.setAttribute("autocorrect", "off");
      if (twin.role === "code") node.setAttribute("autocapitalize", "off");
      node.addEventListener("input", () => this.#actions.edit(entry.twin, node.value));
    } else if (node instanceof HTMLButtonElement) {
      node.addEventListener("click", () => {
        if (!entry.twin.disabled) this.#actions.press(entry.twin);
      });
    }
    return entry;
  }
}
