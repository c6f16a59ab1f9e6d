import type { VNode } from 'preact';
import { timeTaken } from '../../../core/session/clock.ts';
import { playerName } from '../../ui/forms/player-name.tsx';
import type { Results } from './results-store.ts';
import { summarise, type Summary } from './results.ts';

type Row = readonly [name: string, show: (summary: Summary) => string | number];

const ROWS: readonly Row[] = [
  ['Deals', ({ played }) => played],
  ['Won', ({ won, played }) => (played > 0 ? `${won} (${Math.round((100 * won) / played)}%)` : 0)],
  ['Streak', ({ streak }) => streak],
  ['Best streak', ({ longestStreak }) => longestStreak],
  ['Fastest', ({ fastestMs }) => (fastestMs === undefined ? '–' : timeTaken(fastestMs))],
];
const MEAN_SCORE: Row = ['Mean score', ({ meanScore }) => meanScore?.toFixed(1) ?? '–'];

/** The ways of playing that share a table: each one's key in the book, and its heading. */
export type WayGroup = { readonly title: string; readonly ways: readonly (readonly [key: string, name: string])[] };

type Props = {
  readonly resultsStore: Results;
  /** The first always shows, and the others once they have been played. */
  readonly groups: readonly WayGroup[];
  readonly hasScores: boolean;
  readonly inPlay: { readonly way: string; readonly deal: number } | undefined;
};

export function Statistics({ resultsStore, groups, hasScores, inPlay }: Props): VNode {
  const shown = groups.filter(({ ways }, index) => index === 0 || ways.some(([key]) => resultsStore.results[key]));
  const summaryOf = (key: string): Summary =>
    summarise(resultsStore.results[key] ?? [], key === inPlay?.way ? inPlay.deal : undefined);
  return (
    <>
      {shown.map(({ title, ways }) => (
        <table key={title} class="statistics">
          <caption>{[playerName.value, title].filter(Boolean).join(': ')}</caption>
          <thead>
            <tr>
              <td />
              {ways.map(([key, name]) => (
                <th key={key} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(hasScores ? [...ROWS, MEAN_SCORE] : ROWS).map(([name, show]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {ways.map(([key]) => (
                  <td key={key}>{show(summaryOf(key))}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p class="field-note">
        Each deal counts once, from its first move. Restart a deal and win it, and it counts as won. A daily deal counts
        when it ends.
      </p>
    </>
  );
}
