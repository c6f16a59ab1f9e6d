// A frame against the computer, as a "Beat my game" link holds it. Its setup also says who the computer was.
import * as z from 'zod/mini';
import { oneOf, parseWith } from '../../../core/parse.ts';
import { ok, type Result } from '../../../core/result.ts';
import type { Game } from '../../../core/rules/game.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { counted } from '../../../core/text/text.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { OPPONENT_LEVELS } from '../../../games/eight-ball/opponent/levels.ts';
import { RUNGS, type PoolBot } from '../../../games/eight-ball/opponent/rungs.ts';
import type { Player } from '../../../games/eight-ball/referee/referee.ts';
import { figuresOf, type RecordedFrame } from '../../../games/eight-ball/review/shots.ts';
import type { GameSummary } from '../../share/verdict.ts';
import type { PoolRecord } from '../state/records.ts';

export type Computer = { readonly level: PoolBot; readonly player: Player };

const NO_COMPUTER = 'It does not say who the computer was.';

const shape = z.object(
  {
    computer: z.object(
      { level: oneOf('level', [...OPPONENT_LEVELS, ...RUNGS]), player: oneOf('player', [0, 1]) },
      NO_COMPUTER,
    ),
  },
  NO_COMPUTER,
);

export function computerIn(setup: unknown): Result<Computer> {
  const parsed = parseWith(shape, setup);
  return parsed.ok ? ok(parsed.value.computer) : parsed;
}

export const ghostOfFrame = (record: PoolRecord, computer: Computer): GameRecord => ({
  ...record,
  setup: { ...record.setup, computer },
  at: undefined,
});

/** Pool, with a setup that keeps its `computer`. */
export const ghostFrames: Game = {
  ...eightBall,
  parseSetup(raw) {
    const [setup, computer] = [eightBall.parseSetup(raw), computerIn(raw)];
    if (!setup.ok) return setup;
    return computer.ok ? ok({ ...setup.value, computer: computer.value }) : computer;
  },
};

/** Any win beats any defeat. A win is the better for fewer shots, and a defeat for more pots. */
export function summaryIn(frame: RecordedFrame, player: Player): GameSummary {
  const { shots, pots } = figuresOf(frame, player);
  return frame.end.standing.winner === player
    ? { words: `won in ${counted(shots, 'shot')}`, merit: [1, -shots] }
    : { words: `lost with ${counted(pots, 'pot')}`, merit: [0, pots] };
}

/** What a player had potted after that many of their own shots, or how their frame ended. */
export function paceOf({ shots, end }: RecordedFrame, player: Player, count: number): string {
  const own = shots.filter((shot) => shot.player === player);
  if (count >= own.length && end.standing.winner === player) return `Won in ${own.length}`;
  return counted(figuresOf({ shots: own.slice(0, count), end }, player).pots, 'pot');
}
