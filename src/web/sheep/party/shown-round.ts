// A round with party rules as the page shows it, whether it is played here, replayed, or run by a server.
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import type { TickSession } from '../../../core/session/tick-session.ts';
import type { Floor } from '../../../games/sheep/party/floor.ts';
import type { PartyControls } from '../../../games/sheep/party/setup.ts';
import { isOver, type RoundEvent, type PartyView } from '../../../games/sheep/party/world.ts';
import { blendViews } from '../draw/blend.ts';
import { useSnapshot } from '../state/use-scores.ts';

export type PartySession = TickSession<PartyControls, RoundEvent, PartyView>;

export type RoundSnapshot = {
  readonly view: PartyView;
  readonly events: readonly RoundEvent[];
  readonly isPaused: boolean;
};

export interface ShownRound {
  readonly floor: Floor;
  readonly animals: readonly number[];
  snapshot(): RoundSnapshot;
  subscribe(listener: (snapshot: RoundSnapshot) => void): () => void;
  /** What to draw now, which may lie between two ticks. */
  viewNow(): PartyView;
}

export const shownSession = (session: PartySession, floor: Floor, animals: readonly number[]): ShownRound => ({
  floor,
  animals,
  snapshot: () => session.snapshot(),
  subscribe: (listener) => session.subscribe(listener),
  viewNow() {
    const share = session.advance();
    const { previous, view } = session.snapshot();
    return blendViews(previous, view, share);
  },
});

const wordsDependOn = ({ view, isPaused }: RoundSnapshot): string =>
  [
    Math.floor(view.tick / TICKS_PER_SECOND),
    view.scores,
    view.crafts.map(({ powerWait }) => powerWait > 0),
    isOver(view),
    isPaused,
  ].join();

export const useRound = (round: ShownRound): RoundSnapshot => useSnapshot(round, wordsDependOn);
