import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { CAMERAS, DEPTHS, readSheepIni, writeSheepIni } from './ini.ts';
import { DEFAULT_KEYS } from './keys.ts';

const read = (text: string) => unwrap(readSheepIni(new TextEncoder().encode(text)));

test('only what the file sets is reported', () => {
  expect(read('')).toEqual({ values: {}, warnings: [] });
  expect(read('[Graphics]\nwidth=8192\nheight=200\ndepth=15\nstars=0\n[GAME]\nsheep_time=5\nSheep_Number=100')).toEqual(
    {
      values: { width: 8192, height: 200, depth: 15, stars: 0, sheepTime: 5, sheepNumber: 100 },
      warnings: [],
    },
  );
});

test.each(['width=319', 'height=199', 'width=8193', 'height=-600', 'depth=13'])(
  '%s falls back to 320x200x8',
  (line) => {
    expect(read(`[graphics]\nstars=7\n${line}`)).toEqual({
      values: { width: 320, height: 200, depth: 8, stars: 7 },
      warnings: [expect.stringMatching(/^Line 3: .*320x200x8/)],
    });
  },
);

test('a value out of range or a key that the page needs is named, and not used', () => {
  expect(read('[game]\nsheep_time=4\n[player1]\nleft=Escape')).toEqual({
    values: {},
    warnings: [expect.stringMatching(/^Line 2: .*5 to 3600/), expect.stringMatching(/^Line 4: .*"Escape"/)],
  });
});

test('keys are read in any letter case, and by their short names', () => {
  const { values, warnings } = read('[player4]\nforward=NUMPAD8\nleft=q\nright=7\nback=space');
  expect(values.keys).toEqual([
    ...DEFAULT_KEYS.slice(0, 3),
    { forward: 'Numpad8', left: 'KeyQ', right: 'Digit7', back: 'Space' },
  ]);
  expect(warnings).toEqual([]);
});

test("a player who takes another's usual key hands over their own", () => {
  const { values, warnings } = read('[player1]\nforward=Up');
  expect(values.keys?.map(({ forward }) => forward)).toEqual(['ArrowUp', 'KeyW', 'KeyI', 'KeyT']);
  expect(warnings).toEqual([expect.stringMatching(/^Line 2: ArrowUp.*forward.*player2.*KeyW/)]);
});

test('two players can swap keys with no warning', () => {
  expect(read('[player1]\nleft=Left\n[player2]\nleft=A').warnings).toEqual([]);
});

test('a key given twice keeps its first job', () => {
  const { values, warnings } = read('[player2]\nleft=Z\n[player1]\nleft=Z');
  expect(values.keys?.map(({ left }) => left)).toEqual(['KeyA', 'KeyZ', 'KeyJ', 'KeyF']);
  expect(warnings).toEqual([expect.stringMatching(/^Line 4: KeyZ already.*line 2/)]);
});

test('every option is read back as it was written', () => {
  const side = (min: number) => fc.option(fc.integer({ min, max: 8192 }));
  const codes = [...DEFAULT_KEYS.flatMap(Object.values), 'Space', 'Semicolon', 'Digit7', 'Numpad7'];
  const keys = fc.shuffledSubarray(codes, { minLength: 16 }).map((mixed) =>
    DEFAULT_KEYS.map((_, player) => {
      const [forward, left, back, right] = mixed.slice(4 * player);
      return { forward, left, back, right };
    }),
  );
  const options = fc.record({
    width: side(320),
    height: side(200),
    depth: fc.constantFrom(...DEPTHS),
    stars: fc.nat(20_000),
    sheepTime: fc.integer({ min: 5, max: 3600 }),
    sheepNumber: fc.integer({ min: 1, max: 100 }),
    camera: fc.constantFrom(...CAMERAS),
    hasMusic: fc.boolean(),
    keys,
  });
  fc.assert(
    fc.property(options, (values) => {
      expect(read(writeSheepIni(values))).toEqual({ values, warnings: [] });
    }),
  );
});
