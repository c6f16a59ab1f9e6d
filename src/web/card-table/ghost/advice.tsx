import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lastCardNote } from '../../../games/patience/hints/advice.ts';
import { withReason } from '../../../games/patience/hints/reasons.ts';
import { isCardMove } from '../../../games/patience/moves.ts';
import { useShortcuts } from '../../input/keys.ts';
import { needsHint, retireHint } from '../../ui/first-hint.ts';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import { lastCardQuestion } from '../coaching/last-card.ts';
import type { Dealt } from '../dealing/dealer.ts';
import { moveMenu } from '../input/keys.ts';
import { howToPlayCards } from '../ui/handling.ts';
import { StuckLine } from '../coaching/stuck-line.tsx';

type AdviceProps = {
  readonly game: string;
  readonly dealt: Dealt<unknown>;
  readonly firstHint: string;
  readonly onGiveUp: () => void;
};

export function GhostAdvice({
  game,
  dealt: { session, control, hints },
  firstHint,
  onGiveUp,
}: AdviceProps): VNode | null {
  const { view, played } = useSnapshot(session);
  useLayoutEffect(() => (played && isCardMove(played) ? retireHint(game) : undefined), [played]);
  const [listsMoves, setListsMoves] = useState(false);
  useShortcuts({ M: () => setListsMoves(!listsMoves) });
  const [hint, isLost] = [hints.hint.value, hints.isLost.value];
  if (isLost || (!hint && hints.isStuck.value)) {
    return (
      <StuckLine isLost={isLost}>
        <button class="button primary" onClick={onGiveUp}>
          Give up
        </button>
      </StuckLine>
    );
  }
  const sentence =
    lastCardQuestion(control) ||
    (hint && (hint === 'thinking' ? 'Thinking…' : withReason(view, hint))) ||
    (listsMoves && moveMenu(view)) ||
    (needsHint(game) && `${howToPlayCards()} ${firstHint}`) ||
    lastCardNote(view);
  return sentence ? <p class="hint-line">{sentence}</p> : null;
}
