import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { ZZFX } from 'zzfx';
import { keptSignal } from '../storage/storage.ts';

/** ZzFX's parameters: volume, randomness, frequency, attack, sustain, release, shape, and so on. */
export type Sound = readonly (number | undefined)[];

export const isSoundOn: Signal<boolean> = keptSignal({
  key: 'sound',
  label: 'sound setting',
  schema: z.boolean(),
  fallback: true,
});

let synth: typeof ZZFX | undefined;
const samples = new Map<Sound, number[]>();
const recordings = new Map<string, Promise<AudioBuffer>>();
const playing = new Set<AudioBufferSourceNode>();
/** Counts the silences, so that a recording that was still loading at one of them stays unheard. */
let silences = 0;

/** A browser starts audio only after a gesture, and ZzFX opens its audio context as it loads. */
async function wake(): Promise<void> {
  synth ??= (await import('zzfx')).ZZFX;
  await (isSoundOn.value ? synth.audioContext.resume() : synth.audioContext.suspend());
}

for (const gesture of ['pointerup', 'keydown']) {
  // A game without sound is still a game.
  addEventListener(gesture, () => void wake().catch(() => undefined), { capture: true });
}

export function toggleSound(): void {
  isSoundOn.value = !isSoundOn.value;
  // Otherwise the rest of a word would be heard when the sound came back on.
  silence();
  void wake().catch(() => undefined);
}

/** `rate` changes the pitch and length together. `pan` runs from -1, left, to 1. */
export function playSound(sound: Sound, { volume = 1, rate = 1, pan = 0 } = {}): void {
  if (!synth || !isSoundOn.peek()) return;
  if (!samples.has(sound)) samples.set(sound, synth.buildSamples(...sound));
  track(synth.playSamples([samples.get(sound)!], volume, rate, pan));
}

function track(source: AudioBufferSourceNode): void {
  playing.add(source);
  source.addEventListener('ended', () => playing.delete(source));
}

function recordingAt(context: AudioContext, address: string): Promise<AudioBuffer> {
  const fetched = async (): Promise<AudioBuffer> => context.decodeAudioData(await (await fetch(address)).arrayBuffer());
  if (!recordings.has(address)) recordings.set(address, fetched());
  return recordings.get(address)!;
}

/** Plays sound files one after another. One that cannot be loaded is passed over in silence. */
export async function playRecordings(addresses: readonly string[]): Promise<void> {
  if (!synth || !isSoundOn.peek()) return;
  const [context, before] = [synth.audioContext, silences];
  const buffers = await Promise.all(addresses.map((address) => recordingAt(context, address))).catch(() => []);
  if (silences !== before) return;
  let time = context.currentTime;
  for (const buffer of buffers) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(time);
    track(source);
    time += buffer.duration;
  }
}

/** Cuts off whatever is playing. */
export function silence(): void {
  silences++;
  for (const source of playing) source.stop();
  playing.clear();
}
