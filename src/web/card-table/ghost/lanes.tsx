// How far the player and the ghost have got, at the same reading of the clock.
import type { VNode } from 'preact';
import type { Deal } from '../../../games/patience/deal.ts';
import { DECK } from '../../../games/patience/cards.ts';
import type { Table } from '../../../games/patience/table.ts';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import type { Dealt } from '../dealing/dealer.ts';
import { useSeconds } from '../state/use-seconds.ts';
import { summaryOn } from '../ui/game-summary.ts';
import type { CardGhost } from './card-ghost.ts';

type LanesProps = { readonly ghost: CardGhost<Deal>; readonly dealt: Dealt<Deal>; readonly isOver: boolean };

export function GhostLanes({ ghost, dealt: { session }, isOver }: LanesProps): VNode {
  const { view } = useSnapshot(session);
  useSeconds(session.clock);
  const ms = session.clock.elapsed();
  const ghostsMs = isOver ? Infinity : ms;
  const dealtToReserve = session.log.rules.view(session.log.stateAfter(0)).reserve.count;
  const doneOn = ({ variant, reserve, score }: Table): number =>
    variant.endsWith === 'reserve' ? 1 - reserve.count / dealtToReserve : score / DECK.length;
  const lanes = [
    { name: 'You', done: doneOn(view), words: summaryOn(view, ms).words },
    { name: ghost.name, done: doneOn(ghost.tableAt(ghostsMs)), words: ghost.summaryAt(ghostsMs).words },
  ];
  return (
    <ul class="ghost-lanes" aria-label="You and the ghost">
      {lanes.map(({ name, done, words }, lane) => (
        <li key={lane} style={{ '--done': done }}>
          <bdi>{name}</bdi> <span>{words}</span>
        </li>
      ))}
    </ul>
  );
}
