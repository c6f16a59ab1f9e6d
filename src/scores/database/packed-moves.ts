// Sheep's moves as columns of small numbers, one player after another. These compress to a third of what the JSON does.
import { AXIS_STEPS } from '../../core/session/input-sampler.ts';
import { MOST_PLAYERS, type SheepMove } from '../../games/sheep/setup.ts';

const AXES = ['steer', 'thrust'] as const;
const POSITIONS = 2 * AXIS_STEPS + 1;
/** A byte that says that the number goes on in the next. */
const MORE = 0xff;

const PLAYERS = [...Array(MOST_PLAYERS).keys()];

/** It is exact only for moves as a server logs them, so check what `unpackMoves` gives back. */
export function packMoves(moves: readonly SheepMove[]): Uint8Array {
  const changes = moves.filter((move) => 'player' in move);
  const byPlayer = PLAYERS.map((player) => changes.filter((move) => move.player === player));
  const gaps = byPlayer.flatMap((own) => own.map(({ tick }, at) => tick - (own[at - 1]?.tick ?? 0)));
  const turns = AXES.flatMap((axis) =>
    byPlayer.flatMap((own) =>
      own.map((move, at) => ((move[axis] - (own[at - 1]?.[axis] ?? 0)) * AXIS_STEPS + POSITIONS) % POSITIONS),
    ),
  );
  const numbers = [moves.at(-1)?.tick ?? 0, ...byPlayer.map(({ length }) => length), ...gaps, ...turns];
  const bytesOf = (number: number): number[] => [...Array.from({ length: number / MORE }, () => MORE), number % MORE];
  return Uint8Array.from(numbers.flatMap(bytesOf));
}

export function unpackMoves(bytes: Uint8Array): SheepMove[] {
  let read = 0;
  function next(): number {
    let number = 0;
    while (bytes[read++] === MORE) number += MORE;
    return number + bytes[read - 1]!;
  }
  const [lastTick, counts] = [next(), PLAYERS.map(next)];
  const byPlayer = counts.map((length, player) => {
    let tick = 0;
    return Array.from({ length }, () => ({ tick: (tick += next()), player, steer: 0, thrust: 0 }));
  });
  for (const axis of AXES) {
    for (const own of byPlayer) {
      let position = AXIS_STEPS;
      for (const move of own) move[axis] = (position = (position + next()) % POSITIONS) / AXIS_STEPS - 1;
    }
  }
  return [...byPlayer.flat().sort((a, b) => a.tick - b.tick), { tick: lastTick }];
}
