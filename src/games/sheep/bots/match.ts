// A whole game with no screen.
import { TickLog } from '../../../core/rules/game-log.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { LAST_TICK, TICKS_BETWEEN_CHANGES } from '../../../core/rules/ticks.ts';
import { changeControls, sheep } from '../game.ts';
import type { Level } from '../level.ts';
import { termsOf, type Terms } from '../scoring.ts';
import type { SheepMove, SheepSetup } from '../setup.ts';
import { isOver, type SheepEvent, type World } from '../world.ts';
import { SheepBot, type SheepBotLevel, type Pilot } from './bot.ts';

/** A bot, or a function that makes some other pilot. */
export type Entrant = SheepBotLevel | ((level: Level, player: number) => Pilot);

type Played = {
  readonly record: GameRecord<SheepSetup, SheepMove>;
  readonly world: World;
  readonly winners: readonly number[];
  /** Pops and falls by player. */
  readonly pops: readonly number[];
  readonly falls: readonly number[];
};

export function playMatch(options: Terms & Pick<SheepSetup, 'seed' | 'level'>, entrants: readonly Entrant[]): Played {
  const setup = { seed: options.seed, players: entrants.length, level: options.level, ...termsOf(options) };
  const log = TickLog.start(sheep, setup);
  const { world } = log;
  const pilots = entrants.map((entrant, player) =>
    typeof entrant === 'string' ? new SheepBot(entrant, world.level, setup, player) : entrant(world.level, player),
  );
  const counts = { pop: pilots.map(() => 0), fall: pilots.map(() => 0) };
  const count = (event: SheepEvent): void => {
    if ('points' in event) counts[event.type][event.player]!++;
  };

  while (!isOver(world) && world.tick < LAST_TICK) {
    if (world.tick % TICKS_BETWEEN_CHANGES === 0) {
      for (const [player, pilot] of pilots.entries()) changeControls(log, player, pilot.decide(world));
    }
    log.step().forEach(count);
  }
  return {
    record: log.record(),
    winners: log.rules.outcome(world)?.winners ?? [],
    world,
    pops: counts.pop,
    falls: counts.fall,
  };
}
