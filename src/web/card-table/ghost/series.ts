// A game against a ghost is kept apart from the player's ordinary game, with the link that it answers.
import * as z from 'zod/mini';
import { newSeries, type Series } from '../../../core/series.ts';
import { seriesSlot } from '../../../core/storage/series-slot.ts';
import type { PatienceGame } from '../../../games/patience/game.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import { KeptSeries } from '../../storage/kept-series.ts';

const format = z.object({ packed: z.string(), isGivenUp: z.boolean() });

export type GhostSeries<Setup> = Series<object, z.infer<typeof format>, Setup, PatienceMove>;

export const seriesAgainst = (packed: string): GhostSeries<never> => newSeries([{}], { packed, isGivenUp: false });

export function ghostSeries<Setup>(game: PatienceGame<Setup>): KeptSeries<GhostSeries<Setup>> {
  const slot = seriesSlot(game, { players: z.array(z.object({})).check(z.length(1)), format });
  const naming = { key: `${game.id}.ghost.series`, label: `game of ${game.title} against a ghost` };
  return new KeptSeries<GhostSeries<Setup>>({ ...slot, ...naming }, () => seriesAgainst(''));
}
