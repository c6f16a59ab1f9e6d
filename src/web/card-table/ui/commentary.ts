import { useLayoutEffect, useState } from 'preact/hooks';
import { longName } from '../../../games/patience/cards.ts';
import type { TableControl } from '../state/control.ts';
import { describeMove } from './wording.ts';

/** The latest change in words, for a screen reader. */
export function useCommentary(control: TableControl, isWatched = false): string {
  const [said, say] = useState('');
  useLayoutEffect(() => {
    let before = control.table;
    const stops = [
      control.session.subscribe(({ view, played, moveCount }) => {
        say(played ? describeMove(before, played, view) : isWatched ? `Move ${moveCount}.` : 'The move is taken back.');
        before = view;
      }),
      control.chosen.subscribe(
        (card) => card && say(`${control.groupOf(card).map(longName).join(', ')} chosen. Where to?`),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }, [control]);
  return said;
}
