import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clockFace } from '../../../core/session/clock.ts';
import type { TerminalGame } from '../../../games/card-games.ts';
import { DAILY_RULES } from '../../../games/daily-rules.ts';
import { lastCardNote, PassWatch } from '../../../games/patience/hints/advice.ts';
import { isCardMove } from '../../../games/patience/moves.ts';
import { betterInWords } from '../../../games/patience/review/wording.ts';
import { useShortcuts } from '../../input/keys.ts';
import { needsHint, retireHint } from '../../ui/first-hint.ts';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import { lastCardQuestion } from '../coaching/last-card.ts';
import { StuckLine } from '../coaching/stuck-line.tsx';
import { moveMenu } from '../input/keys.ts';
import { useSeconds } from '../state/use-seconds.ts';
import { howToPlayCards } from '../ui/handling.ts';
import type { DailyTable } from './table.ts';

const WARNING_SECONDS = 300;

const OPENING_WORDS: Readonly<Record<DailyTable['kind'], string>> = {
  ranked: 'Your one ranked try, with no undo.',
  practice: 'Practice. Your ranked try stands.',
  local: 'Today’s deal, with no undo.',
  late: 'A past day’s deal, with no undo.',
};

type AdviceProps = {
  readonly game: TerminalGame;
  readonly table: DailyTable;
  readonly firstHint: string;
  readonly onGiveUp: () => void;
};

/** Only what any player could read off the table or the clock. */
export function DailyAdvice({ game, table, firstHint, onGiveUp }: AdviceProps): VNode | null {
  const { session, control, kind } = table;
  const better = table.better?.value;
  const { view, outcome, moveCount, played } = useSnapshot(session);
  const [passes] = useState(() => new PassWatch());
  useLayoutEffect(() => session.subscribe((snapshot) => passes.see(snapshot)), [session]);
  useLayoutEffect(() => (played && isCardMove(played) ? retireHint(game) : undefined), [played]);
  const [listsMoves, setListsMoves] = useState(false);
  useShortcuts({ M: () => setListsMoves(!listsMoves) });
  const seconds = useSeconds(session.clock);
  const limitMs = DAILY_RULES[game].longestMs;
  if (outcome) return null;
  if (better) return <p class="hint-line">Better: {betterInWords(view, better)}.</p>;

  if (passes.isStuck) {
    return (
      <StuckLine>
        <button class="button primary" onClick={onGiveUp}>
          Give up
        </button>
      </StuckLine>
    );
  }
  const isNearLimit = !view.variant.hasClock && limitMs / 1000 - seconds <= WARNING_SECONDS;
  const isOpening = moveCount === 0 || (moveCount === 1 && played === 'flip');
  const sentence =
    lastCardQuestion(control) ||
    (listsMoves && moveMenu(view)) ||
    (isNearLimit && `This game ends when its clock reaches ${clockFace(limitMs / 1000)}.`) ||
    (needsHint(game) && `${howToPlayCards()} ${firstHint}`) ||
    (isOpening && OPENING_WORDS[kind]) ||
    lastCardNote(view);
  return sentence ? <p class="hint-line">{sentence}</p> : null;
}
