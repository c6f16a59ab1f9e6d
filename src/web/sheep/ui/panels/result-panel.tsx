// The end of a game, local or online.
import type { ComponentChildren, VNode } from 'preact';
import type { Outcome } from '../../../../core/rules/rules.ts';
import { keepFocus, useShortcuts } from '../../../input/keys.ts';
import { AnimalBadge, CraftBadge } from '../badges.tsx';
import { verdictOf, type SheepVerdict } from '../verdict.ts';
import { pointsText } from '../wording.ts';
import { Panel } from '../../../ui/panel.tsx';
import { TallyTable } from './tally-table.tsx';

type TallyProps = {
  readonly outcome: Outcome;
  /** Null if time ran out. */
  readonly shepherd: number | null;
  readonly names: readonly string[];
  /** By player, where a count of them is kept. */
  readonly wins?: readonly number[];
};

export const WatchButton = ({ onPress }: { readonly onPress: () => void }): VNode => (
  <button class="button" onClick={onPress}>
    Watch again
  </button>
);

/** Enter presses it. */
export function EnterButton({ label, onPress }: { readonly label: string; readonly onPress: () => void }): VNode {
  useShortcuts({ ENTER: onPress });
  return (
    <button class="button primary" onClick={onPress}>
      {label} <span class="sheep-key-tip">(Enter)</span>
    </button>
  );
}

function Tally({ outcome: { scores, winners }, shepherd, names, wins }: TallyProps): VNode {
  const ranked = [...scores.entries()].sort(([, a], [, b]) => b - a);
  return (
    <TallyTable headings={wins ? ['Points', 'Wins'] : ['Points']}>
      {ranked.map(([player, score]) => (
        <tr key={player} class={winners.includes(player) ? 'won' : undefined}>
          <th scope="row">
            <CraftBadge player={player} /> {names[player]} {player === shepherd && <AnimalBadge animal="sheep" />}
          </th>
          <td>{pointsText(score)}</td>
          {wins && <td>{wins[player]}</td>}
        </tr>
      ))}
    </TallyTable>
  );
}

type ResultProps = TallyProps & {
  /** In place of who won. */
  readonly verdict?: SheepVerdict;
  readonly buttons: ComponentChildren;
  readonly children?: ComponentChildren;
};

export function ResultPanel({ verdict, buttons, children, ...tally }: ResultProps): VNode {
  const { headline, sentence } = verdict ?? verdictOf(tally.outcome, tally.shepherd, tally.names);
  return (
    <Panel label="Result" kind="sheep-overlay sheep-ending">
      <header>
        <AnimalBadge animal="sheep" />
        <h2>{headline}</h2>
        <p role="alert">{sentence}</p>
      </header>
      {tally.names.length > 1 && <Tally {...tally} />}
      {children}
      <div class="buttons" onMouseDown={keepFocus}>
        {buttons}
      </div>
    </Panel>
  );
}
