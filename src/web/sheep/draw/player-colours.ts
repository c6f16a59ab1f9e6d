/** Squares ahead of a craft's centre, and out to its side. */
type HullPoint = readonly [ahead: number, aside: number];

export type PlayerColour = {
  readonly colour: string;
  readonly shade: string;
  /** One half of the hull, from nose to tail. Each has a shape of its own, for those who cannot tell the colours. */
  readonly hull: readonly HullPoint[];
};

// prettier-ignore
export const PLAYER_COLOURS: readonly PlayerColour[] = [
  { colour: '#ff7a66', shade: '#c93c34', hull: [[0.62, 0], [0.05, 0.22], [-0.44, 0.48], [-0.28, 0.14], [-0.34, 0]] },
  { colour: '#5cc8ff', shade: '#2378d4', hull: [[0.62, 0], [0.04, 0.18], [0, 0.3], [0.36, 0.42], [-0.36, 0.48], [-0.3, 0.2], [-0.38, 0]] },
  { colour: '#ffd84d', shade: '#d6921a', hull: [[0.62, 0], [0.36, 0.14], [0.26, 0.33], [0, 0.44], [-0.26, 0.36], [-0.4, 0.16], [-0.4, 0]] },
  { colour: '#f5f0ff', shade: '#a898d8', hull: [[0.62, 0], [0.24, 0.15], [0.12, 0.53], [-0.1, 0.5], [-0.14, 0.15], [-0.46, 0.27], [-0.38, 0]] },
];

export const GHOST_COLOUR: PlayerColour = { ...PLAYER_COLOURS[0]!, colour: '#d2fff6', shade: '#8fe3dc' };
