// A whole game with no screen.
import { TickLog } from '../../../core/rules/game-log.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { LAST_TICK, TICKS_BETWEEN_CHANGES } from '../../../core/rules/ticks.ts';
import { changeControls, sheep } from '../game.ts';
import type { Level } from '../level.ts';
import type { SheepMove, SheepSetup } from '../setup.ts';
import type { SheepEvent, World } from '../world.ts';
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

export function playMatch(options: Omit<SheepSetup, 'players'>, entrants: readonly Entrant[]): Played {
  const { seed, level, sheepTime, sheepNumber } = options;
  const setup = { seed, players: entrants.length, level, sheepTime, sheepNumber };
  const log = TickLog.start(sheep, setup);
  const { world } = log;
  const pilots = entrants.map((entrant, player) =>
    typeof entrant === 'string' ? new SheepBot(entrant, world.level, setup, player) : entrant(world.level, player),
  );
  const counts = { pop: pilots.map(() => 0), fall: pilots.map(() => 0) };
  const count = (event: SheepEvent): void => {
    if ('points' in event) counts[event.type][event.player]!++;
  };

  while (world.shepherd === null && world.tick < LAST_TICK) {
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
