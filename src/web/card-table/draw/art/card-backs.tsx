import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useSize } from '../../../ui/hooks/use-size.ts';
import { julia, mandelbrot, newton, spiral, type Shader } from './fractals.ts';
import { banknote, carpet, lattice, sunset, tartan, tree, type Pattern } from './patterns.ts';
import './card-backs.css';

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

const pictures = new Map<CardBack, HTMLCanvasElement>();

/** A back is painted when it is first needed. */
function painted(back: CardBack): HTMLCanvasElement {
  if (!pictures.has(back)) {
    const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
    const ctx = canvas.getContext('2d')!;
    ctx.setTransform(WIDTH / 100, 0, 0, WIDTH / 100, WIDTH / 2, HEIGHT / 2);
    back.paint(ctx);
    pictures.set(back, canvas);
  }
  return pictures.get(back)!;
}

/** Fills its parent. A CSS image would need the pixels read back, which a browser that guards privacy falsifies. */
export function BackPicture({ back }: { readonly back: CardBack }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(canvas);
  useLayoutEffect(() => {
    if (!size) return;
    const width = Math.ceil(size.width * devicePixelRatio);
    const height = Math.ceil((width * HEIGHT) / WIDTH);
    const ctx = Object.assign(canvas.current!, { width, height }).getContext('2d')!;
    ctx.imageSmoothingQuality = 'high';
    ctx.drawImage(painted(back), 0, 0, width, height);
  }, [back, size]);
  return <canvas ref={canvas} class="back-picture" aria-hidden="true" />;
}
