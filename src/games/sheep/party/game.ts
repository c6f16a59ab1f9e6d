// Sheep with party rules. Its records are Sheep's, with `"mode":"party"` in the setup.
import type { TickLog } from '../../../core/rules/game-log.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { tickMoves, TICKS_PER_SECOND, type TickGame } from '../../../core/rules/ticks.ts';
import { clockFace } from '../../../core/session/clock.ts';
import { reportOn, winnersText } from '../game.ts';
import { SHEEP_INFO } from '../info.ts';
import { partyRules } from './rules.ts';
import { parsePartyMove, parsePartySetup, type PartyControls, type PartyMove, type PartySetup } from './setup.ts';
import { isOver, type RoundEvent, type PartyView, type PartyWorld } from './world.ts';

export type PartyLog = TickLog<PartySetup, PartyWorld, PartyControls, RoundEvent, PartyView>;
export type PartyRecord = GameRecord<PartySetup, PartyMove>;

export const hasPartyRules = ({ game, setup }: GameRecord): boolean =>
  game === SHEEP_INFO.id && typeof setup === 'object' && setup !== null && 'mode' in setup && setup.mode === 'party';

function describe(world: PartyWorld): string {
  const time = clockFace(Math.floor(world.tick / TICKS_PER_SECOND));
  const state = isOver(world) ? `The round ended at ${time}, and ${winnersText(world.scores)}` : `In play at ${time}`;
  return `Party rules. ${state}. Scores: ${world.scores.join(', ')}.`;
}

/** A trace holds what bears on the score. */
function traced(event: RoundEvent): object[] {
  if (event.type === 'sheep-time' || event.type === 'crumble') return [event];
  if (event.type === 'power') return [{ tick: event.tick, type: event.type, player: event.player }];
  if (!('points' in event)) return [];
  const { x: _x, y: _y, tick, ...rest } = event;
  return [{ tick, ...rest }];
}

/** Logs only a real change, so that a record stays small. */
export function changePartyControls(log: PartyLog, player: number, { x, y, dash, power }: PartyControls): void {
  const held = log.controls[player]!;
  if (x !== held.x || y !== held.y || dash !== held.dash || power !== held.power) {
    log.setControls(player, { x, y, dash, power });
  }
}

export const partySheep: TickGame<PartySetup, PartyWorld, PartyControls, RoundEvent, PartyView> = {
  id: SHEEP_INFO.id,
  title: SHEEP_INFO.title,
  parseSetup: parsePartySetup,
  parseMove: parsePartyMove,
  engines: [tickMoves(partyRules)],
  report: ({ world }) => ({ ...reportOn(world, isOver(world)), mode: 'party' }),
  describe: ({ world }) => describe(world),
  trace: (_before, _move, { events }) => events.flatMap(traced),
};
