export const playerName = (player: number): string => `Player ${player + 1}`;

/** With a true minus sign and commas between thousands. */
export const pointsText = (points: number): string => points.toLocaleString('en').replace('-', '−');

export const scoreWords = (points: number): string => `${pointsText(points)} points`;

/** Completes "… holds a sheep". */
export const sheepOdds = (sheepNumber: number): string =>
  sheepNumber === 1 ? 'every new bubble' : `1 new bubble in ${sheepNumber}`;
