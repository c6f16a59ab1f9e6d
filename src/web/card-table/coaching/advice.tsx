import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lastCardNote } from '../../../games/patience/hints/advice.ts';
import type { Deal } from '../../../games/patience/deal.ts';
import { isCardMove } from '../../../games/patience/moves.ts';
import { needsHint, retireHint } from '../../ui/first-hint.ts';
import { useShortcuts } from '../../input/keys.ts';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import type { Dealt } from '../dealing/dealer.ts';
import type { Dealing } from '../dealing/dealing.ts';
import { moveMenu } from '../input/keys.ts';

type AdviceProps<Setup extends Deal> = {
  readonly dealing: Dealing<Setup>;
  readonly dealt: Dealt<Setup>;
  /** Shown until the player has moved a card for the first time ever. */
  readonly firstHint: string;
};

/** The one line that matters most just now, if any does. */
export function Advice<Setup extends Deal>({ dealing, dealt, firstHint }: AdviceProps<Setup>): VNode | null {
  const { session, hints, isTimed } = dealt;
  const gameId = dealing.dealer.game.id;
  const { view, outcome } = useSnapshot(session);
  useLayoutEffect(
    () => session.subscribe(({ played }) => played && isCardMove(played) && retireHint(gameId)),
    [session],
  );
  const [listsMoves, setListsMoves] = useState(false);
  useShortcuts({ M: () => setListsMoves(!listsMoves) });
  const hint = hints.hint.value;
  if (dealing.isSearching.value) return <p class="hint-line">Finding a deal that can be won…</p>;
  if (outcome || hints.isLost.value) return null;

  if (!hint && hints.isStuck.value) {
    return (
      <p class="hint-line with-buttons">
        <span>
          No useful move<span class="if-roomy"> in a whole pass</span>.
        </span>
        <span class="buttons">
          <button class="button" onClick={() => void (isTimed ? dealing.giveUp('Give up') : hints.askForHint())}>
            {isTimed ? 'Give up' : 'Hint'}
          </button>
          <button class="button primary" onClick={() => void dealing.dealAtRandom()}>
            New deal
          </button>
        </span>
      </p>
    );
  }
  if (!hint && listsMoves) return <p class="hint-line">{moveMenu(view)}</p>;
  const sentence = hint === 'thinking' ? 'Thinking…' : (hint?.sentence ?? (needsHint(gameId) && firstHint));
  if (sentence) return <p class="hint-line">{sentence}</p>;
  const lastCard = lastCardNote(view);
  return lastCard ? (
    <p class="hint-line">
      {lastCard} <span class="if-roomy">Hold it back for more.</span>
    </p>
  ) : null;
}
