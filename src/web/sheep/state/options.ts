import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { oneOf, wholeNumber } from '../../../core/parse.ts';
import { BUILT_IN_LEVELS } from '../../../games/sheep/built-in-levels.ts';
import { CAMERAS, DEPTHS, FALLBACK_MODE, LARGEST_SIDE, SHEEP_DEFAULTS, STARS } from '../../../games/sheep/ini.ts';
import { SHEEP_NUMBER, SHEEP_TIME } from '../../../games/sheep/scoring.ts';
import { MOST_PLAYERS } from '../../../games/sheep/setup.ts';
import { adoptIni, adoptSettings, type ServerIni } from '../../storage/file-defaults.ts';
import { keptSignal } from '../../storage/storage.ts';
import { isTouchScreen } from '../input/key-names.ts';
import { seatsShape, usualSeats } from './seats.ts';

const keySet = z.object({ forward: z.string(), left: z.string(), back: z.string(), right: z.string() });

const schema = z.object({
  seats: seatsShape,
  camera: z.literal(CAMERAS),
  hasMusic: z.boolean(),
  width: z.nullable(wholeNumber('width', FALLBACK_MODE.width, LARGEST_SIDE)),
  height: z.nullable(wholeNumber('height', FALLBACK_MODE.height, LARGEST_SIDE)),
  depth: oneOf('depth', DEPTHS),
  levelName: z.string(),
  sheepTime: wholeNumber('sheepTime', SHEEP_TIME.least, SHEEP_TIME.most),
  sheepNumber: wholeNumber('sheepNumber', SHEEP_NUMBER.least, SHEEP_NUMBER.most),
  stars: wholeNumber('stars', STARS.least, STARS.most),
  keys: z.readonly(z.array(keySet).check(z.length(MOST_PLAYERS))),
});

type Options = z.infer<typeof schema>;

const fallback: Options = {
  ...SHEEP_DEFAULTS,
  seats: usualSeats(isTouchScreen()),
  camera: 'chase',
  hasMusic: true,
  levelName: BUILT_IN_LEVELS[0].name,
};

export const options: Signal<Options> = keptSignal({
  key: 'sheep.options',
  label: 'Sheep options',
  schema,
  fallback,
  // Version 1 had no seats, views or screen mode.
  migrations: [(old) => Object.assign({}, fallback, old)],
});

export function changeOptions(change: Partial<Options>): void {
  options.value = { ...options.peek(), ...change };
}

/** Takes in the server's sheep.ini, if it has changed since this browser last saw it. */
export const applySheepIni = (ini: ServerIni): Promise<void> => adoptIni('sheep', ini, options, schema, fallback);

/** Takes in a sheep.ini that the player has chosen. */
export const loadSheepIni = (settings: Partial<Options>): void =>
  adoptSettings('sheep.loaded', settings, options, schema);
