// A host's daily game, as the table takes it.
import type { DailyOffer } from '../../core/days.ts';
import type { DealtGame } from '../patience/play.ts';
import { sharedSession } from '../patience/shared-session.ts';
import type { DailyOption } from './host.ts';

type HostsGame = { readonly session: DealtGame['session'] & { giveUp(): unknown }; readonly isRanked: boolean };

export const KIND_OF_TRY = { open: 'ranked', unknown: 'unsure', spent: 'again' } as const satisfies Record<
  DailyOffer['rankedTry'],
  DailyOption['kind']
>;

const NOTES = {
  ranked: "That was your ranked try. It is in today's table.",
  again: 'Only your first game of the day is ranked.',
  guest: "That was yesterday's deal, which guests play unranked.",
};

/** A guest's game ends with the call. Any other outlives it, unless it is given up. */
export function dealtDaily({ session, isRanked }: HostsGame, isGuest = false): DealtGame {
  return {
    session: isGuest ? session : sharedSession(session),
    isRanked: () => isRanked,
    dailyNote: NOTES[isRanked ? 'ranked' : isGuest ? 'guest' : 'again'],
    giveUp: () => void session.giveUp(),
  };
}
