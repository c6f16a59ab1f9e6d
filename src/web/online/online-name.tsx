// The name that other players see. The server has the last word on it, since no two players may have the same.
import { signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { cleanName, isNameless, LONGEST_NAME } from '../../core/text/names.ts';
import type { PlayerInfo } from '../../protocol/player.ts';
import { askServer } from '../app/server.ts';
import { pageTimers } from '../app/timers.ts';
import { playerName } from '../ui/forms/player-name.tsx';
import { identity, knownToken } from './identity.ts';
import './room.css';

/** Typing has paused. */
const SAVE_AFTER_MS = 500;
const NAME_IS_REFUSED = 400;

export class OnlineName {
  readonly typed: Signal<string> = signal(playerName.peek());
  /** As the server has it. */
  readonly shown: Signal<string | null> = signal(null);
  readonly fault: Signal<string> = signal('');
  #isEdited = false;
  #saving = Promise.resolve(true);
  #cancelSave = (): void => {};

  async load(): Promise<void> {
    const token = knownToken();
    const known = token === null ? undefined : await askServer<PlayerInfo>('player', { token });
    const name = known?.ok ? known.value.name : null;
    if (name === null || this.shown.peek() !== null) return;
    this.shown.value = name;
    if (!isNameless(name) && this.typed.peek() === playerName.peek()) this.typed.value = name;
  }

  edit(text: string): void {
    this.typed.value = text;
    this.fault.value = '';
    this.#isEdited = true;
    this.#cancelSave();
    this.#cancelSave = pageTimers.after(SAVE_AFTER_MS, () => void this.save());
  }

  /** False if the server refuses the name. If it cannot be asked, the name waits here for a first game online. */
  save(): Promise<boolean> {
    this.#cancelSave();
    if (this.#isEdited) this.#saving = this.#saving.then(() => this.#send(this.typed.peek()));
    this.#isEdited = false;
    return this.#saving;
  }

  async #send(typed: string): Promise<boolean> {
    if (typed.trim() === '') return true;
    const answer = await askServer<PlayerInfo>('player', { token: identity().token, name: typed });
    const isRefused = !answer.ok && answer.status === NAME_IS_REFUSED;
    if (answer.ok) this.shown.value = answer.value.name;
    else if (typed === this.typed.peek()) this.fault.value = answer.why;
    // The next save tries again.
    if (!answer.ok && !isRefused) this.#isEdited = true;
    if (!isRefused) playerName.value = cleanName(typed);
    return !isRefused;
  }
}

/** What was typed last is saved even if the field goes, as when a game starts. */
export function useOnlineName(): OnlineName {
  const [name] = useState(() => new OnlineName());
  useEffect(() => {
    void name.load();
    return () => void name.save();
  }, [name]);
  return name;
}

export function OnlineNameField({ name }: { readonly name: OnlineName }): VNode {
  const id = useId();
  const [fault, shown] = [name.fault.value, name.shown.value];
  return (
    <div class="field">
      <label for={id}>Your name</label>
      <input
        id={id}
        class="text-input name-input"
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        aria-describedby={`${id}-note`}
        aria-invalid={fault !== ''}
        value={name.typed.value}
        onInput={({ currentTarget }) => name.edit(currentTarget.value)}
        onChange={() => void name.save()}
      />
      <p id={`${id}-note`} class={fault ? 'room-reason room-fault' : 'room-reason field-note'} role="status">
        {fault ||
          (shown === null ? (
            'Other players and the score tables will show it.'
          ) : (
            <>
              Others see you as <bdi>{shown}</bdi>.
            </>
          ))}
      </p>
    </div>
  );
}
