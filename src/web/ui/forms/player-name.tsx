import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import * as z from 'zod/mini';
import { printable } from '../../../core/text/text.ts';
import { LONGEST_NAME } from '../../../core/text/names.ts';
import './fields.css';
import { keptSignal } from '../../storage/storage.ts';

/** Empty until the player gives one. */
export const playerName: Signal<string> = keptSignal({
  key: 'cards.player',
  label: 'name',
  schema: z.string(),
  fallback: '',
  isBlank: (name) => name === '',
  describe: (name) => name,
});

export function NameField(): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>Your name</label>
      <input
        id={id}
        class="text-input name-input"
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        defaultValue={playerName.peek()}
        onInput={({ currentTarget }) => (playerName.value = printable(currentTarget.value).trim())}
      />
    </div>
  );
}
