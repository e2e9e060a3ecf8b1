import type { Outcome } from "@flotilla/engine";
import { loadSettings } from "@flotilla/storage/browser";

export type Cue = Outcome | "won" | "lost";

/** A tone, or noise through a low-pass filter, that slides from one pitch to another as it fades. */
interface Voice {
  readonly wave: OscillatorType | "noise";
  readonly hertz: readonly [from: number, to: number];
  readonly start: number;
  readonly seconds: number;
  readonly volume: number;
}

const GUN: Voice = { wave: "sine", hertz: [180, 50], start: 0, seconds: 0.12, volume: 0.4 };
const SPLASH: Voice = { wave: "noise", hertz: [4000, 900], start: 0.08, seconds: 0.3, volume: 0.12 };
const BLAST: Voice = { wave: "noise", hertz: [1400, 90], start: 0.06, seconds: 0.5, volume: 0.6 };
const GROAN: Voice = { wave: "triangle", hertz: [220, 45], start: 0.2, seconds: 0.9, volume: 0.3 };

/** A tune for the end of a game, from notes in hertz. It is delayed to follow the sound of the sinking. */
const tune = (...notes: number[]): Voice[] =>
  notes.map((note, index) => ({
    wave: "triangle",
    hertz: [note, note],
    start: 0.6 + 0.16 * index,
    seconds: 0.5,
    volume: 0.2,
  }));

/** `buzz` is a vibration pattern: milliseconds on, then off, and so on. */
const CUES: Readonly<Record<Cue, { readonly voices: readonly Voice[]; readonly buzz: number[] }>> = {
  miss: { voices: [GUN, SPLASH], buzz: [12] },
  hit: { voices: [GUN, BLAST], buzz: [60] },
  sunk: { voices: [GUN, { ...BLAST, seconds: 1 }, GROAN], buzz: [70, 50, 160] },
  won: { voices: tune(392, 523, 659, 784), buzz: [70, 50, 70, 50, 240] },
  lost: { voices: tune(392, 311, 262), buzz: [300] },
};

const SILENT = 0.001;

let audio: AudioContext | undefined;

// Browsers let audio start only during a tap or key press, so start it then, ready for the opponent's shots.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (audio?.state === "running" || !("AudioContext" in window) || loadSettings().isMuted) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  });
}

function noiseOf(context: AudioContext, seconds: number): AudioBufferSourceNode {
  const buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer });
}

function sound(context: AudioContext, { wave, hertz: [from, to], start, seconds, volume }: Voice): void {
  const [begins, ends] = [context.currentTime + start, context.currentTime + start + seconds];
  const source = wave === "noise" ? noiseOf(context, seconds) : new OscillatorNode(context, { type: wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : (source.connect(new BiquadFilterNode(context)) as BiquadFilterNode);
  const loudness = new GainNode(context);
  pitched.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, ends);
  loudness.gain.setValueAtTime(volume, begins).exponentialRampToValueAtTime(SILENT, ends);
  pitched.connect(loudness).connect(context.destination);
  source.start(begins);
  source.stop(ends);
}

/** Plays a sound and vibrates the device, unless the user has muted the game. It returns at once. */
export function play(cue: Cue): void {
  if (!audio || loadSettings().isMuted) return;
  const { voices, buzz } = CUES[cue];
  for (const voice of voices) sound(audio, voice);
  navigator.vibrate?.(buzz);
}
