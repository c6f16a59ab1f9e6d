// Share, on any result of Sheep.
import type { VNode } from 'preact';
import { ordinal } from '../../../../core/text/text.ts';
import { ShareButton } from '../../../share/share-button.tsx';
import type { Sharing } from '../../../share/share-dialog.tsx';
import { download } from '../../../ui/forms/files.tsx';
import type { Recording } from '../../state/round.ts';
import { scoreWords } from '../wording.ts';

type SheepRecord = Recording['record'];

/** `record` gives undefined if the server has refused it. */
type RecordProps = { readonly record: () => SheepRecord | undefined | Promise<SheepRecord | undefined> };

export function SaveRecord({ record }: RecordProps): VNode {
  async function save(): Promise<void> {
    const saved = await record();
    if (saved) download(`sheep-${saved.setup.seed}.json`, `${JSON.stringify(saved)}\n`);
  }
  return (
    <div class="buttons">
      <button class="button" onClick={() => void save()}>
        Save record
      </button>
    </div>
  );
}

export const SheepShare = ({ record, ...sharing }: Omit<Sharing, 'children'> & RecordProps): VNode => (
  <ShareButton {...sharing}>
    <SaveRecord record={record} />
  </ShareButton>
);

/** How `player` did, or with none, as for an onlooker, who won. */
export function standingLine(scores: readonly number[], names: readonly string[], player: number | undefined): string {
  const best = Math.max(...scores);
  if (player === undefined) return `${names[scores.indexOf(best)]} came 1st with ${scoreWords(best)}`;
  const place = scores.filter((score) => score > scores[player]!).length + 1;
  return scoreWords(scores[player]!) + (scores.length > 1 ? `, ${ordinal(place)} of ${scores.length}` : '');
}
