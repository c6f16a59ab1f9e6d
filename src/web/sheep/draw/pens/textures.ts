// Sprites are copied to the kernel's memory as they are first used. When it is full they are all forgotten, and those
// still in use are copied again.
import { MOST_TEXELS, TEXELS } from '../kernel/measures.ts';
import type { Kernel, Texture } from './kernel.ts';
import type { Sprite } from './sprite.ts';

let textures = new WeakMap<Sprite, Texture>();
let texelsUsed = 0;

function copyIn(kernel: Kernel, sprite: Sprite): Texture {
  const { width, height, pixels } = sprite;
  const size = (width + 2) * (height + 2);
  if (size > MOST_TEXELS) throw new RangeError(`A sprite of ${width}×${height} is too large to draw.`);
  if (texelsUsed + size > MOST_TEXELS) [textures, texelsUsed] = [new WeakMap(), 0];
  const address = TEXELS + 4 * texelsUsed;
  texelsUsed += size;
  const texels = new Int32Array(kernel.memory.buffer, address, size).fill(0);
  for (let row = 0; row < height; row++) {
    texels.set(pixels.subarray(row * width, (row + 1) * width), (row + 1) * (width + 2) + 1);
  }
  kernel.takeTexture(address, width, height);
  return [address, width, height];
}

/** It is good until the next call. */
export function textureOf(kernel: Kernel, sprite: Sprite): Texture {
  const texture = textures.get(sprite) ?? copyIn(kernel, sprite);
  textures.set(sprite, texture);
  return texture;
}
