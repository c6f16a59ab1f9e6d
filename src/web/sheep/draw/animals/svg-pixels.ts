// Turns the animals' drawings into pixels. They use paths, circles and ellipses in solid colours, with round strokes.
import { pointsOnPath } from 'points-on-path';
import { TURN } from '../paint.ts';
import { pixelOf } from '../pens/raster.ts';
import { blankSprite, type Sprite } from '../pens/sprite.ts';

type Outline = readonly (readonly [x: number, y: number])[];

/** How far a curve may stray, as `pointsOnPath` measures it. */
const FLATNESS = 0.01;

const ellipse = (x: number, y: number, across: number, down: number, sides: number): Outline =>
  Array.from({ length: sides + 1 }, (_, at) => [
    x + across * Math.cos((at * TURN) / sides),
    y + down * Math.sin((at * TURN) / sides),
  ]);

/** By the non-zero rule, with hard edges. */
function fill({ width, height, pixels }: Sprite, outlines: readonly Outline[], scale: number, pixel: number): void {
  const rows = new Map<number, { x: number; turn: number }[]>();
  for (const outline of outlines) {
    for (const [at, [toX, toY]] of outline.entries()) {
      const [fromX, fromY] = outline.at(at - 1)!;
      const end = Math.min(height, Math.round(Math.max(fromY, toY) * scale));
      for (let row = Math.max(0, Math.round(Math.min(fromY, toY) * scale)); row < end; row++) {
        const x = (fromX + (((row + 0.5) / scale - fromY) * (toX - fromX)) / (toY - fromY)) * scale;
        if (!rows.has(row)) rows.set(row, []);
        rows.get(row)!.push({ x: Math.max(0, Math.min(Math.round(x), width)), turn: Math.sign(toY - fromY) });
      }
    }
  }
  for (const [row, crossings] of rows) {
    let [winding, from] = [0, 0];
    for (const { x, turn } of crossings.sort((a, b) => a.x - b.x)) {
      if (winding !== 0) pixels.fill(pixel, row * width + from, row * width + x);
      winding += turn;
      from = x;
    }
  }
}

/** A shape with round ends for each step of a line. */
const strokeOf = (line: Outline, radius: number): Outline[] =>
  line.slice(1).map(([toX, toY], at) => {
    const [fromX, fromY] = line[at]!;
    const bearing = Math.atan2(toY - fromY, toX - fromX);
    const end = (x: number, y: number, facing: number): Outline =>
      [-3, -2, -1, 0, 1, 2, 3].map((step) => [
        x + radius * Math.cos(facing + (step * TURN) / 12),
        y + radius * Math.sin(facing + (step * TURN) / 12),
      ]);
    return [...end(toX, toY, bearing), ...end(fromX, fromY, bearing + TURN / 2)];
  });

const inherited = (shape: Element, name: string): string => shape.closest(`[${name}]`)?.getAttribute(name) ?? 'none';

function outlinesOf(shape: Element): Outline[] {
  if (shape.tagName === 'path') return pointsOnPath(shape.getAttribute('d')!, FLATNESS);
  const length = (name: string): number => Number(shape.getAttribute(name) ?? shape.getAttribute('r'));
  return [ellipse(length('cx'), length('cy'), length('rx'), length('ry'), 64)];
}

/** The edges are hard, so ask for a large one and shrink it. */
export function pixelsOfSvg(text: string, side: number): Sprite {
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('svg')!;
  const [sprite, scale] = [blankSprite(side, side), side / svg.viewBox.baseVal.width];
  for (const shape of svg.querySelectorAll('path, circle, ellipse')) {
    const paint = (kind: 'fill' | 'stroke', outlines: readonly Outline[]): void => {
      const colour = inherited(shape, kind).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
      if (colour !== 'none') fill(sprite, outlines, scale, pixelOf(colour));
    };
    const [outlines, radius] = [outlinesOf(shape), Number(inherited(shape, 'stroke-width')) / 2];
    paint('fill', outlines);
    paint(
      'stroke',
      outlines.flatMap((line) => strokeOf(line, radius)),
    );
  }
  return sprite;
}
