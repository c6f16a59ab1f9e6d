import type { Animal } from '../../../../games/sheep/scoring.ts';

export const ANIMAL_ADDRESSES: Readonly<Record<Animal, string>> = {
  donkey: new URL('./donkey.svg', import.meta.url).href,
  cow: new URL('./cow.svg', import.meta.url).href,
  pig: new URL('./pig.svg', import.meta.url).href,
  sheep: new URL('./sheep.svg', import.meta.url).href,
};

const pictures = new Map<string, HTMLImageElement>();

export async function loadAnimals(): Promise<void> {
  const load = async ([animal, src]: [string, string]): Promise<void> => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    pictures.set(animal, picture);
  };
  await Promise.all(Object.entries(ANIMAL_ADDRESSES).map(load));
}

/** Call `loadAnimals` first. */
export const pictureOf = (animal: Animal): HTMLImageElement => pictures.get(animal)!;
