// The host's choice of level, Sheep Time and Sheep Number. They are this browser's own, and go to the room as they change.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { describeSheepOptions, ONLINE_SHEEP_TIME } from '../../../../protocol/games/sheep/options.ts';
import type { RoomLink } from '../../../online/room-link.ts';
import { LevelOptions } from '../../ui/panels/level-picker.tsx';
import { ScoringFields } from '../../ui/options-form.tsx';
import { chooseLevel } from '../../state/levels.ts';
import { options } from '../../state/options.ts';
import { roomOptions } from '../room-options.ts';

export function HostFields({ link }: { readonly link: RoomLink }): VNode {
  const id = useId();
  const [unanswered, setUnanswered] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const chosen = roomOptions();
  const fault = chosen.ok ? refusal : chosen.why;
  // A host who has taken over from another finds the room set as that one left it.
  const differs = chosen.ok && unanswered === 0 && describeSheepOptions(chosen.value) !== link.roster.value?.about;

  async function send(change?: Promise<void>): Promise<void> {
    setUnanswered((count) => count + 1);
    await change;
    const wanted = roomOptions();
    const answer = wanted.ok ? await link.askRoom({ type: 'options', options: wanted.value }) : undefined;
    setRefusal(answer?.ok === false ? answer.why : undefined);
    setUnanswered((count) => count - 1);
  }

  return (
    <div class="sheep-host-fields">
      <div class="field">
        <label for={id}>Level</label>
        <select
          id={id}
          class="list"
          value={options.value.levelName}
          onChange={({ currentTarget }) => void send(chooseLevel(currentTarget.value))}
        >
          <LevelOptions />
        </select>
      </div>
      <ScoringFields sheepTimes={ONLINE_SHEEP_TIME} hasNotes={false} onChange={() => void send()} />
      <p class="field-note" role="status">
        {link.roster.value?.about}
      </p>
      {fault && <p role="alert">{fault}</p>}
      {differs && (
        <button class="button" onClick={() => void send()}>
          Use these in the room
        </button>
      )}
    </div>
  );
}
