export const COLOURS = ['red', 'yellow'] as const;
export type Colour = (typeof COLOURS)[number];
export type BallKind = Colour | 'white' | 'black';

const NUMBERS = [1, 2, 3, 4, 5, 6, 7] as const;
export const BALLS_OF_A_COLOUR = NUMBERS.length;
export type BallId = 'white' | 'black' | `${Colour}${(typeof NUMBERS)[number]}`;

/** When two events fall at the same instant, the ball that is earlier in this list goes first. */
export const BALL_IDS: readonly BallId[] = [
  'white',
  'black',
  ...COLOURS.flatMap((colour) => NUMBERS.map((number) => `${colour}${number}` as const)),
];

/** Metres from the centre of the table. x runs along it, from the head to the rack. */
export type TablePoint = readonly [x: number, y: number];

/** Where each ball lies. A ball that is missing has been potted. */
export type Positions = { readonly [Id in BallId]?: TablePoint };

/** Positions between shots, when the white is always on the table. */
export type BallLayout = Positions & { readonly white: TablePoint };

export function kindOf(id: BallId): BallKind {
  if (id === 'white' || id === 'black') return id;
  return id.startsWith('red') ? 'red' : 'yellow';
}

/** As a player would name it. */
export const spoken = (id: BallId): string => (id === kindOf(id) ? `the ${id}` : `a ${kindOf(id)}`);

export const otherColour = (colour: Colour): Colour => (colour === 'red' ? 'yellow' : 'red');

export const ballsIn = (positions: Positions): BallId[] => BALL_IDS.filter((id) => positions[id]);

export function distance(a: TablePoint, b: TablePoint): number {
  const [dx, dy] = [a[0] - b[0], a[1] - b[1]];
  return Math.sqrt(dx * dx + dy * dy);
}
