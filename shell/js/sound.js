// The sounds of a battle, made from noise and tones. There is no audio context until the first is asked for.

/**
 * @typedef {object} Shape
 * @property {number} at Seconds from now.
 * @property {number} lasts
 * @property {number} loudness
 * @property {number} [held] The part of its length before it dies away.
 * @property {BiquadFilterOptions} filter
 */

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;

// Safari starts a context only within a tap, and a frame always comes after one.
addEventListener("pointerup", () => {
  if (context && context.state !== "running") context.resume().catch(() => {});
});

/** @type {(audio: AudioContext, source: AudioScheduledSourceNode, shape: Shape) => void} */
function sound(audio, source, { at, lasts, loudness, held = 0, filter }) {
  const start = audio.currentTime + at;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + (held > 0 ? 0.025 : 0.003));
  if (held > 0) volume.gain.setValueAtTime(loudness, start + lasts * held);
  volume.gain.exponentialRampToValueAtTime(0.001, start + lasts);
  source.connect(new BiquadFilterNode(audio, filter)).connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + lasts);
}

/** @type {(audio: AudioContext, shape: Shape) => void} */
function hiss(audio, shape) {
  if (!noise) {
    noise = new AudioBuffer({ length: audio.sampleRate * 2, sampleRate: audio.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  sound(audio, new AudioBufferSourceNode(audio, { buffer: noise, playbackRate: 0.8 + Math.random() * 0.2 }), shape);
}

/** @type {(audio: AudioContext, from: number, shape: Omit<Shape, "filter">) => void} A note that falls by an octave. */
function thump(audio, from, shape) {
  const tone = new OscillatorNode(audio, { frequency: from });
  tone.frequency.setValueAtTime(from, audio.currentTime + shape.at);
  tone.frequency.exponentialRampToValueAtTime(from / 2, audio.currentTime + shape.at + shape.lasts);
  sound(audio, tone, { ...shape, filter: { type: "lowpass", frequency: 600 } });
}

/** @type {(beats: number[], loudness: number) => (audio: AudioContext) => void} */
const drum = (beats, loudness) => (audio) => {
  for (const at of beats) {
    hiss(audio, { at, lasts: 0.13, loudness, filter: { type: "highpass", frequency: 1400 } });
    thump(audio, 210, { at, lasts: 0.1, loudness });
  }
};

/** @type {(notes: [harmonic: number, beats: number][]) => (audio: AudioContext) => void} A bugle has only harmonics. */
const bugle = (notes) => (audio) => {
  const [lowest, beat] = [116.5, 0.11];
  let at = 0;
  for (const [harmonic, beats] of notes) {
    const tone = new OscillatorNode(audio, { type: "sawtooth", frequency: lowest * harmonic });
    sound(audio, tone, {
      at,
      lasts: beats * beat,
      loudness: 0.11,
      held: 0.7,
      filter: { type: "lowpass", frequency: 1900, Q: 3 },
    });
    at += beats * beat;
  }
};

/** @type {((audio: AudioContext) => void)[]} In the order of Sound, in imgui_ui/host.hpp. */
const SOUNDS = [
  drum([0, 0.2, 0.3, 0.4], 0.2),
  drum([0, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.42], 0.16),
  (audio) => {
    for (let shot = 0; shot < 9; shot++) {
      const filter = { frequency: 900 + Math.random() * 1600 };
      hiss(audio, { at: Math.random() ** 2 * 0.35, lasts: 0.3, loudness: 0.22, filter });
    }
  },
  (audio) => {
    for (const at of [0, 0.22]) {
      hiss(audio, { at, lasts: 1.3, loudness: 0.6, filter: { frequency: 320 } });
      thump(audio, 85, { at, lasts: 0.6, loudness: 0.35 });
    }
  },
  (audio) => {
    for (const at of [0, 0.07, 0.16]) {
      hiss(audio, { at, lasts: 0.25, loudness: 0.3, held: 0.3, filter: { type: "bandpass", frequency: 2600, Q: 5 } });
    }
  },
  bugle([
    [3, 1],
    [4, 1],
    [5, 1],
    [6, 2],
    [5, 1],
    [6, 4],
  ]),
  bugle([
    [4, 2],
    [4, 1],
    [5, 1],
    [6, 3],
    [5, 1],
    [4, 2],
    [5, 2],
    [6, 2],
    [8, 6],
  ]),
];

/** @param {number} which */
export function play(which) {
  if (!window.AudioContext) return;
  context ??= new AudioContext();
  // Sounds that waited for a tap would all come at once.
  if (context.state === "running" || context.currentTime === 0) SOUNDS[which](context);
}
