import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_TEXELS } from '../kernel/measures.ts';
import { loadKernel } from './kernel.ts';
import { RasterPen } from './raster-pen.ts';
import { beginPane, pixelOf } from './raster.ts';

const PANE = { left: 20, top: 10, width: 64, height: 48 };
const RASTER = beginPane((await loadKernel())!, PANE);
const { stride } = RASTER;
const MIDDLE = { x: 52, y: 34 };
const [BLACK, WHITE] = [pixelOf('#000000'), pixelOf('#ffffff')];

const within = (least: number, most: number) => fc.integer({ min: least * 64, max: most * 64 }).map((n) => n / 64);
const nearMiddle = fc.record({ x: within(50, 54), y: within(32, 36) });
const anywhere = fc.record({ x: within(-100, 200), y: within(-100, 200) });

/** White where `isWhite` says so, and clear elsewhere. */
function spriteOf(width: number, height: number, isWhite = (_x: number, _y: number) => true) {
  const pixels = Int32Array.from({ length: width * height }, (_, at) =>
    isWhite(at % width, Math.floor(at / width)) ? WHITE : 0,
  );
  return { width, height, pixels };
}

function drawn(draw: (pen: RasterPen) => void, ground = BLACK) {
  const pixels = RASTER.pixels.subarray(0, stride * (PANE.height + 4)).fill(ground);
  draw(new RasterPen(RASTER, 1));
  return pixels.slice();
}

const whiteArea = (pixels: Int32Array) => pixels.reduce((sum, pixel) => sum + (pixel & 255) / 255, 0);
const isWhiteAt = (pixels: Int32Array, x: number, y: number) =>
  pixels[(y - PANE.top) * stride + x - PANE.left] === WHITE;

/** As a share of the error that the rounding of edges allows. */
const areaError = (draw: (pen: RasterPen) => void, area: number) =>
  Math.abs(whiteArea(drawn(draw)) - area) / (0.5 + 0.015 * area);

test('a triangle covers its area, whichever way round it is given', () => {
  const corner = fc.record({ x: within(20, 84), y: within(10, 58) });
  fc.assert(
    fc.property(corner, corner, corner, (a, b, c) => {
      const area = Math.abs((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
      expect(areaError((pen) => pen.shape([a, b, c], '#ffffff'), area)).toBeLessThan(1);
    }),
  );
});

test('a level quad and a steep line cover their areas, and only the part in the pane', () => {
  fc.assert(
    fc.property(nearMiddle, within(-8, 8), within(0.5, 6), ({ x, y }, lean, width) => {
      const corners = [
        { x: x - 9, y },
        { x: x + 9, y },
        { x: x + lean + 9, y: y + 12 },
        { x: x + lean - 9, y: y + 12 },
      ];
      expect(areaError((pen) => pen.quad(corners, '#ffffff', 1), 18 * 12)).toBeLessThan(1);
      const line = (pen: RasterPen) => pen.line({ x, y }, { x: x + lean, y: y + 12 }, width, '#ffffff', 1);
      expect(areaError(line, width * Math.hypot(lean, 12))).toBeLessThan(1);
    }),
  );
  expect(whiteArea(drawn((pen) => pen.line({ x: -99, y: 30 }, { x: 999, y: 30 }, 500, '#ffffff', 1)))).toBe(64 * 48);
});

test('a shape that is cut by the pane keeps the part inside', () => {
  const [far, near] = [
    { x: -44, y: -38 },
    { x: 148, y: 106 },
  ];
  expect(areaError((pen) => pen.shape([far, near, { x: far.x, y: near.y }], '#ffffff'), (64 * 48) / 2)).toBeLessThan(1);
  expect(areaError((pen) => pen.shape([far, near, { x: near.x, y: far.y }], '#ffffff'), (64 * 48) / 2)).toBeLessThan(1);
});

test('a disc and a ring cover their areas, in proportion to their opacity', () => {
  fc.assert(
    fc.property(nearMiddle, within(4, 18), within(0.5, 1), (centre, radius, squash) => {
      const oval = { ...centre, radius, squash };
      expect(areaError((pen) => pen.disc(oval, '#ffffff', 0.5), 0.5 * Math.PI * radius * radius * squash)).toBeLessThan(
        1,
      );
      // Ramanujan's formula.
      const perimeter = Math.PI * radius * (3 * (1 + squash) - Math.sqrt((3 + squash) * (1 + 3 * squash)));
      expect(areaError((pen) => pen.ring(oval, 2, '#ffffff'), 2 * perimeter)).toBeLessThan(1);
    }),
  );
});

test('an outline leaves the inside bare', () => {
  const square = [
    { x: 30, y: 20 },
    { x: 60, y: 20 },
    { x: 60, y: 50 },
    { x: 30, y: 50 },
  ];
  expect(areaError((pen) => pen.outline([square], 2, '#ffffff'), 4 * 30 * 2 - 2)).toBeLessThan(1);
});

test('a shaft fades to nothing at its top', () => {
  const pixels = drawn((pen) => pen.shaft({ left: 20, top: 10, width: 10, height: 40 }, '#ffffff', 1));
  expect([pixels[0]! & 255, pixels[39 * stride]! & 255]).toEqual([2, 251]);
});

test('a stamp covers its area at any size and angle', () => {
  fc.assert(
    fc.property(nearMiddle, within(14, 30), within(-7, 7), (centre, width, angle) => {
      expect(areaError((pen) => pen.stamp(spriteOf(20, 20), centre, width, 1, angle), width * width)).toBeLessThan(1);
    }),
  );
});

test('a porthole turns its sprite clockwise', () => {
  const transform = { pivot: { x: 20, y: 20 }, scale: 1, angle: Math.PI / 2 };
  const pixels = drawn((pen) =>
    pen.porthole(
      spriteOf(40, 40, (x) => x >= 20),
      MIDDLE,
      10,
      transform,
    ),
  );
  expect([-5, 5, 12].map((down) => isWhiteAt(pixels, MIDDLE.x, MIDDLE.y + down))).toEqual([false, true, false]);
});

test('a sprite is still drawn rightly after others have filled the memory for textures', () => {
  const dot = spriteOf(3, 3, (x, y) => x === 2 && y === 1);
  const before = drawn((pen) => pen.stamp(dot, MIDDLE, 3));
  const large = spriteOf(500, 500);
  for (let texels = 0; texels < 2 * MOST_TEXELS; texels += 500 * 500) {
    expect(whiteArea(drawn((pen) => pen.stamp({ ...large }, MIDDLE, 500)))).toBe(64 * 48);
  }
  expect(drawn((pen) => pen.stamp(dot, MIDDLE, 3))).toEqual(before);
});

test('a stroke of no size, or one far away, draws nothing and does no harm', () => {
  const pixels = drawn((pen) => {
    for (const at of [MIDDLE, { x: -1e7, y: 30 }, { x: 50, y: 1e7 }, { x: 1e7, y: -1e7 }]) {
      const size = at === MIDDLE ? 0 : 40;
      const corners = [at, { x: at.x + size, y: at.y }, { x: at.x, y: at.y + size }];
      pen.shape(corners, '#ffffff');
      pen.outline([corners], 2, '#ffffff');
      pen.disc({ ...at, radius: size, squash: 1 }, '#ffffff');
      pen.ring({ ...at, radius: size, squash: 1 }, 2, '#ffffff');
      pen.shaft({ left: at.x, top: at.y, width: size, height: size }, '#ffffff', 1);
      pen.stamp(spriteOf(9, 7), at, size);
    }
  });
  expect(whiteArea(pixels)).toBe(0);
});

test('no stroke strays from the pane, overflows a channel or leaves a trace on the next', () => {
  const isOutside = (at: number) => at % stride >= PANE.width || at >= PANE.height * stride;
  fc.assert(
    fc.property(anywhere, anywhere, within(0, 150), within(0, 1), (at, to, size, share) => {
      const drawAll = (pen: RasterPen) => {
        pen.outline([[at, to, MIDDLE]], size / 10, '#ffffff', share);
        pen.ring({ ...at, radius: size, squash: share }, 3, '#ffffff', share);
        pen.shaft({ left: at.x, top: at.y, width: size, height: size }, '#ffffff', share);
        pen.stamp(spriteOf(9, 7), to, size, share, size);
      };
      expect(drawn(drawAll).findIndex((pixel, place) => pixel !== BLACK && isOutside(place))).toBe(-1);
      expect(drawn(drawAll, WHITE).findIndex((pixel) => (pixel & 255) < 250 || pixel >> 24 !== -1)).toBe(-1);
      expect(whiteArea(drawn((pen) => pen.disc({ ...MIDDLE, radius: 99, squash: 1 }, '#ffffff')))).toBe(64 * 48);
    }),
  );
});
