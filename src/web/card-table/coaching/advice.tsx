import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lastCardNote } from '../../../games/patience/hints/advice.ts';
import type { GuideStep } from '../../../games/patience/hints/guide.ts';
import { withReason } from '../../../games/patience/hints/reasons.ts';
import type { Deal } from '../../../games/patience/deal.ts';
import { isCardMove } from '../../../games/patience/moves.ts';
import { needsHint, retireHint } from '../../ui/first-hint.ts';
import { keepFocus, useShortcuts } from '../../input/keys.ts';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import { isUnderWay, type Dealt } from '../dealing/dealer.ts';
import type { Dealing } from '../dealing/dealing.ts';
import { DIFFICULTY_NAMES } from '../dealing/difficulty.tsx';
import { moveMenu } from '../input/keys.ts';
import { howToPlayCards } from '../ui/handling.ts';
import { GuideLine } from './guide.tsx';
import { lastCardQuestion } from './last-card.ts';
import { StuckLine } from './stuck-line.tsx';

type AdviceProps<Setup extends Deal> = {
  readonly dealing: Dealing<Setup>;
  readonly dealt: Dealt<Setup>;
  /** Shown until the player has moved a card for the first time ever. */
  readonly firstHint: string;
  readonly guideStep: GuideStep | undefined;
  readonly onDifficulty: () => void;
};

/** The one line that matters most just now, if any does. */
export function Advice<Setup extends Deal>({
  dealing,
  dealt,
  firstHint,
  guideStep,
  onDifficulty,
}: AdviceProps<Setup>): VNode | null {
  const { session, control, hints, grade, isTimed } = dealt;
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
      <StuckLine>
        <span class="buttons">
          <button class="button" onClick={() => void (isTimed ? dealing.giveUp('Give up') : hints.askForHint())}>
            {isTimed ? 'Give up' : 'Hint'}
          </button>
          <button class="button primary" onClick={() => void dealing.dealAtRandom()}>
            New deal
          </button>
        </span>
      </StuckLine>
    );
  }
  if (!hint && listsMoves) return <p class="hint-line">{moveMenu(view)}</p>;
  const question = lastCardQuestion(control);
  if (question) return <p class="hint-line">{question}</p>;
  if (hint) return <p class="hint-line">{hint === 'thinking' ? 'Thinking…' : withReason(view, hint)}</p>;
  if (guideStep) return <GuideLine step={guideStep} table={view} onEnd={() => dealing.endGuide()} />;
  if (needsHint(gameId)) return <p class="hint-line">{`${howToPlayCards()} ${firstHint}`}</p>;
  if (grade && !isUnderWay(dealt)) {
    return (
      <p class="hint-line with-buttons guide-line">
        <span>{DIFFICULTY_NAMES[grade]} deal. It can be won.</span>
        <button class="button" aria-label="Change the difficulty" onMouseDown={keepFocus} onClick={onDifficulty}>
          Change
        </button>
      </p>
    );
  }
  const lastCard = lastCardNote(view);
  return lastCard ? (
    <p class="hint-line">
      {lastCard} <span class="if-roomy">Hold it back for more.</span>
    </p>
  ) : null;
}
