import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { ChoiceField, fieldsOf, SwitchField } from '../../ui/forms/fields.tsx';
import { choicesOf, CLOTH_NAMES, CONTROL_NAMES, GRAPHICS_NAMES, PACE_NAMES } from './names.ts';
import { nameToEdit, renamePlayer } from '../state/match.ts';
import { change, LONGEST_NAME, settings } from '../state/settings.ts';

function NameField({ person }: { readonly person: 0 | 1 }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>Player {person + 1}’s name</label>
      <input
        id={id}
        class="text-input"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        placeholder={`Player ${person + 1}`}
        value={nameToEdit(person)}
        onInput={({ currentTarget }) => renamePlayer(person, currentTarget.value.slice(0, LONGEST_NAME))}
      />
    </div>
  );
}

/** How the table looks and is played, wherever the game is. */
export function TableOptions({ children }: { readonly children?: ComponentChildren }): VNode {
  const field = fieldsOf(settings.value, change);
  return (
    <>
      <ChoiceField
        label="Control"
        note="Modern has a cue to pull back, and spin. Classic is the cursor and cycling speed bar of 1991."
        {...field('control')}
        choices={choicesOf(CONTROL_NAMES)}
      />
      <ChoiceField label="Graphics" {...field('graphics')} choices={choicesOf(GRAPHICS_NAMES)} />
      <ChoiceField
        label="Speed bar"
        note="How quickly it cycles. A slow bar is easier to stop where you want."
        {...field('pace')}
        choices={choicesOf(PACE_NAMES)}
      />
      <ChoiceField label="Cloth" {...field('cloth')} choices={choicesOf(CLOTH_NAMES)} />
      <SwitchField label="Aiming guide" {...field('showsLine')} />
      {children}
    </>
  );
}

export function Options(): VNode {
  return (
    <TableOptions>
      <div class="pool-names">
        <NameField person={0} />
        <NameField person={1} />
      </div>
      <p class="field-note">The computer’s level and the rules are in the main menu.</p>
    </TableOptions>
  );
}
