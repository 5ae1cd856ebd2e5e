// The WebAssembly module built from web/. The meaning of each field is in imgui_ui/app.hpp and imgui_ui/host.hpp.

export interface Point {
  x: number;
  y: number;
}

export interface Input extends Point {
  tapped: boolean;
  pressed: boolean;
  dragging: boolean;
  dragX: number;
  dragY: number;
  stroke: number;
  coasting: boolean;
  wheel: number;
  zoom: number;
  zoomX: number;
  zoomY: number;
  key: string;
  activated: string;
}

/** How a file leaves the page: by download, share sheet or clipboard. */
export type Way = "export" | "share" | "copy";

/** How a file comes in at a tap. */
export type Picker = "import" | "camera" | "album";

export interface Twin extends Point {
  id: string;
  role: "button" | "radio" | "heading" | "text" | "alert" | "photograph" | Way | Picker | "field" | "area" | "code";
  name: string;
  value: string;
  key: string;
  width: number;
  height: number;
  answer: boolean;
  checked: boolean;
  disabled: boolean;
  markedLine?: number;
  reveals?: number;
  wholeTop?: number;
  wholeHeight?: number;
}

export interface PageState {
  /** Absent when they are the same as in the last frame. */
  twins?: Twin[];
  question: string;
  answers: number;
  busy: boolean;
  working: boolean;
  thought: number;
  over: boolean;
  inBattle: boolean;
  unsaved: boolean;
  dark: boolean;
  animating: boolean;
}

export interface ExportedFile {
  name: string;
  text: string;
  plain?: string;
  isLink?: boolean;
}

export interface Store {
  read(key: string): string | null;
  write(key: string, value: string): boolean;
  erase(key: string): void;
  keys(): string[];
}

export interface Workers {
  start(run: string, seeds: number): void;
  replay(run: string, set: number): void;
  stop(): void;
}

export interface DrawnText {
  width: number;
  height: number;
  left: number;
  top: number;
  rgba: Uint8ClampedArray;
}

export interface Host {
  storage: Store;
  lab: Workers;
  random(): number;
  address(): string;
  prefersDark(): boolean;
  prefersReducedMotion(): boolean;
  worksOffline(): boolean;
  readyOffline(): boolean;
  isInstalled(): boolean;
  erasesStorage(): boolean;
  measureText(text: string, face: number, size: number): number;
  drawText(text: string, face: number, size: number, rgb: number): DrawnText;
  canShare(): boolean;
  canSpeak(): boolean;
  speak(words: string): void;
  play(sound: number): void;
  encodePicture(rgba: Uint8Array, width: number, type: string): string;
  hasPhotograph(id: string): boolean;
  keepPhotographs(ids: string[]): void;
}

export interface Program {
  start(link: Record<string, string>): void;
  frame(input: Input): PageState;
  /** Less than 0 when a frame is needed. */
  work(): number;
  takeLabPart(text: string): void;
  takeLabBattle(text: string): void;
  labFailed(problem: string): void;
  exportFile(twinId: string): ExportedFile;
  delivered(how: Way): void;
  importFile(contents: string | Uint8Array): void;
  addPhotograph(id: string, width: number, height: number): void;
  editText(twinId: string, text: string): void;
  storageChanged(): void;
  visibilityChanged(visible: boolean): void;
  notify(message: string): void;
  releaseGraphics(): void;
}

export interface Module {
  Program: new (host: Host) => Program;

  playPart(run: string, firstSeed: number, seeds: number): string;
  replayTrial(run: string, set: number): string;
}

export default function load(options: { canvas?: HTMLCanvasElement }): Promise<Module>;
