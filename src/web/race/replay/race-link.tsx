import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameRecord } from '../../../core/rules/record.ts';
import { ordinal } from '../../../core/text/text.ts';
import { inOrder } from '../../../games/peanuts/race/standings.ts';
import { noteOn } from '../../../games/peanuts/race/wording.ts';
import type { Runner } from '../../../protocol/games/race-follower.ts';
import { LinkField } from '../../share/link-field.tsx';
import { download } from '../../ui/forms/files.tsx';
import { linkOf } from './sharing.ts';

export const linesOfRace = (runners: readonly Runner[]): string[] => [
  'Coverdisk Peanuts! race',
  ...inOrder(runners)
    .map((seat) => runners[seat]!)
    .map((runner) => `${ordinal(runner.place)} ${runner.name}: ${noteOn(runner)}`),
];

/** For the Share dialog. */
export function RaceLink({ record }: { readonly record: GameRecord }): VNode {
  const [link, setLink] = useState<string>();
  useEffect(() => void linkOf(record).then(setLink), [record]);
  return (
    <>
      {link && <LinkField label="A link that holds the whole race" link={link} />}
      <button class="button" onClick={() => download('peanuts-race.json', `${JSON.stringify(record)}\n`)}>
        Save record
      </button>
    </>
  );
}
