import { julia, mandelbrot, newton, spiral, type Shader } from './fractals.ts';
import { banknote, carpet, lattice, sunset, tartan, tree, type Pattern } from './patterns.ts';

export type CardBack = { readonly name: string; readonly paint: Pattern };

const [WIDTH, HEIGHT] = [260, 380];

function shaded(shader: Shader): Pattern {
  return (ctx) => {
    const image = ctx.createImageData(WIDTH, HEIGHT);
    for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
      const [x, y] = [(pixel % WIDTH) + 0.5, Math.floor(pixel / WIDTH) + 0.5];
      image.data.set(shader((2 * x - WIDTH) / WIDTH, (2 * y - HEIGHT) / WIDTH), pixel * 4);
      image.data[pixel * 4 + 3] = 255;
    }
    ctx.putImageData(image, 0, 0);
  };
}

/** 13OUT.INI names these by their place, from 1, so the order must stay. */
export const CARD_BACKS: readonly CardBack[] = [
  { name: 'Crimson', paint: lattice('#a31d2b', '#fbe9d0') },
  { name: 'Navy', paint: lattice('#1c3a78', '#e4edfb') },
  { name: 'Mandelbrot', paint: shaded(mandelbrot) },
  { name: 'Julia', paint: shaded(julia) },
  { name: 'Spiral', paint: shaded(spiral) },
  { name: 'Newton', paint: shaded(newton) },
  { name: 'Sierpinski', paint: carpet },
  { name: 'Blossom', paint: tree },
  { name: 'Tartan', paint: tartan },
  { name: 'Sunset', paint: sunset },
  { name: 'Banknote', paint: banknote },
  { name: 'Charcoal', paint: lattice('#24252e', '#e8c872') },
];

export const PEANUTS_BACK: CardBack = { name: 'Roasted', paint: lattice('#a8551a', '#ffe6b8') };

const pictures = new Map<CardBack, string>();

/** The back as a CSS image. It is painted when it is first needed. */
export function backImage(back: CardBack): string {
  if (!pictures.has(back)) {
    const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
    const ctx = canvas.getContext('2d', { willReadFrequently: true })!;
    ctx.setTransform(WIDTH / 100, 0, 0, WIDTH / 100, WIDTH / 2, HEIGHT / 2);
    back.paint(ctx);
    pictures.set(back, `url("${canvas.toDataURL()}")`);
  }
  return pictures.get(back)!;
}
