import type { Animal } from '../../../../games/sheep/scoring.ts';
import { halved, type Sprite } from '../pens/sprite.ts';
import { pixelsOfSvg } from './svg-pixels.ts';

export const ANIMAL_ADDRESSES: Readonly<Record<Animal, string>> = {
  donkey: new URL('./donkey.svg', import.meta.url).href,
  cow: new URL('./cow.svg', import.meta.url).href,
  pig: new URL('./pig.svg', import.meta.url).href,
  sheep: new URL('./sheep.svg', import.meta.url).href,
};

const LARGEST_PICTURE = 512;
const SMALLEST_PICTURE = 16;

/** From the smallest up, each twice the size of the last. */
const pictures = new Map<string, readonly Sprite[]>();

/** It fails as an image does, which the page takes for a missing file and not for a bug. */
async function fetchDrawing(address: string): Promise<string> {
  const text = await fetch(address)
    .then((answer) => (answer.ok ? answer.text() : undefined))
    .catch(() => undefined);
  if (text === undefined) throw new DOMException(`${address} did not arrive.`, 'EncodingError');
  return text;
}

async function load([animal, address]: [string, string]): Promise<void> {
  if (pictures.has(animal)) return;
  const sizes = [halved(pixelsOfSvg(await fetchDrawing(address), 2 * LARGEST_PICTURE))];
  while (sizes[0]!.width > SMALLEST_PICTURE) sizes.unshift(halved(sizes[0]!));
  pictures.set(animal, sizes);
}

export async function loadAnimals(): Promise<void> {
  await Promise.all(Object.entries(ANIMAL_ADDRESSES).map(load));
}

/** One that shrinks well to `side` pixels. Its colours are multiplied by their alpha. Call `loadAnimals` first. */
export function pictureOf(animal: Animal, side: number): Sprite {
  const sizes = pictures.get(animal)!;
  return sizes.find(({ width }) => width >= side) ?? sizes.at(-1)!;
}
