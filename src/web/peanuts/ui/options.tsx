import type { VNode } from 'preact';
import { NameField } from '../../ui/forms/player-name.tsx';
import { TableOptionFields, WinnableSwitch } from '../../card-table/ui/table-options.tsx';
import { ChoiceField } from '../../ui/forms/fields.tsx';
import { settings } from '../state/dealer.ts';

type OptionsProps = { readonly isTimedInPlay: boolean; readonly onClock: (isWanted: boolean) => void };

export function Options({ isTimedInPlay, onClock }: OptionsProps): VNode {
  const { isTimed } = settings.value;
  const note = isTimed ? 'Ten minutes, with no undo and no hint.' : 'Undo and hints, with no clock and no high score.';
  return (
    <>
      <ChoiceField
        label="Game"
        note={`${note}${isTimed === isTimedInPlay ? '' : ' This starts with the next deal.'}`}
        value={isTimed}
        choices={[
          [true, 'Timed'],
          [false, 'Practice'],
        ]}
        onChange={onClock}
      />
      <TableOptionFields />
      <WinnableSwitch />
      <NameField />
    </>
  );
}
