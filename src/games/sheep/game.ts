import { clockFace } from '../../core/session/clock.ts';
import type { Report } from '../../core/rules/game.ts';
import type { TickLog } from '../../core/rules/game-log.ts';
import { listOf } from '../../core/text/text.ts';
import { tickMoves, TICKS_PER_SECOND, type TickGame } from '../../core/rules/ticks.ts';
import { BUILT_IN_LEVELS } from './built-in-levels.ts';
import type { Controls } from './craft.ts';
import { SHEEP_INFO, sheepBoard } from './info.ts';
import { readSheepIni, SHEEP_DEFAULTS } from './ini.ts';
import type { GridPoint } from './level.ts';
import { predict, sheepRules } from './rules.ts';
import { isTrial, leadersOf, type Animal } from './scoring.ts';
import { parseMove, parseSetup, type SheepSetup } from './setup.ts';
import { isOver, type SheepEvent, type SheepView, type World } from './world.ts';

type SheepReport = Report & {
  readonly tick: number;
  readonly scores: readonly number[];
  readonly winners: readonly number[];
  readonly players: readonly GridPoint[];
  readonly bubbles: readonly (GridPoint & { readonly animal: Animal })[];
};

export function reportOn({ tick, scores, crafts, bubbles }: SheepView, hasEnded: boolean): SheepReport {
  return {
    status: hasEnded ? 'finished' : 'playing',
    tick,
    scores: [...scores],
    winners: hasEnded ? leadersOf(scores) : [],
    players: crafts.map(({ x, y }) => ({ x, y })),
    bubbles: bubbles.map(({ x, y, animal }) => ({ x, y, animal })),
  };
}

export function winnersText(scores: readonly number[]): string {
  const winners = leadersOf(scores).map(String);
  return winners.length > 1 ? `players ${listOf(winners, 'and')} share the win` : `player ${winners[0]} won`;
}

function describe(world: World): string {
  const { tick, scores, shepherd, terms } = world;
  const time = clockFace(Math.floor(tick / TICKS_PER_SECOND));
  if (isTrial(terms))
    return `${isOver(world) ? 'The trial ended' : 'A trial in play'} at ${time}. Score: ${scores[0]}.`;
  const standing = `Scores: ${scores.join(', ')}.`;
  if (shepherd === null) return `In play at ${time}. ${standing}`;
  return `Player ${shepherd} got the sheep at ${time}, and ${winnersText(scores)}. ${standing}`;
}

/** A trace holds what bears on the score. The other events are for sound and drawing. */
function traced(event: SheepEvent): object[] {
  const { tick, type } = event;
  if (type === 'pop') return [{ tick, type, player: event.player, animal: event.animal, points: event.points }];
  if (type === 'fall') return [{ tick, type, player: event.player, points: event.points }];
  return type === 'sheep-time' ? [{ tick, type }] : [];
}

export type SheepLog = TickLog<SheepSetup, World, Controls, SheepEvent, SheepView>;

/** Logs only a real change, so a record stays small and a steady tick allocates nothing. */
export function changeControls(log: SheepLog, player: number, { steer, thrust }: Controls): void {
  const held = log.controls[player]!;
  if (steer !== held.steer || thrust !== held.thrust) log.setControls(player, { steer, thrust });
}

/** An engine, as a page uses it online. */
export type Predictor = { readonly predict: typeof predict };

const ENGINE_1 = { ...tickMoves(sheepRules), predict };

export const sheep: TickGame<SheepSetup, World, Controls, SheepEvent, SheepView> & {
  readonly engines: readonly Predictor[];
} = {
  ...SHEEP_INFO,
  boards: BUILT_IN_LEVELS.map(({ name }) => ({ board: sheepBoard(name), name })),
  ini: { defaults: SHEEP_DEFAULTS, read: readSheepIni },
  parseSetup,
  parseMove,
  engines: [ENGINE_1],
  report: ({ world }) => ({ ...reportOn(world, isOver(world)), ...(isTrial(world.terms) && { mode: 'trial' }) }),
  describe: ({ world }) => describe(world),
  trace: (_before, _move, { events }) => events.flatMap(traced),
};
