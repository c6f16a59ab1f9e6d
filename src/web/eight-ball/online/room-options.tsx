import type { VNode } from 'preact';
import { RULE_TITLES } from '../../../games/eight-ball/referee/rule-sets.ts';
import { SHOT_CLOCKS, type PoolOptions } from '../../../protocol/games/eight-ball.ts';
import type { RoomLink } from '../../online/room-link.ts';
import { ChoiceField } from '../../ui/forms/fields.tsx';
import { notify } from '../../ui/notices.tsx';
import { choicesOf } from '../ui/names.ts';
import { change, settings } from '../state/settings.ts';

/** The host's fields. What they pick is kept for the next room that they open. */
export function RoomOptions({ link }: { readonly link: RoomLink }): VNode {
  const { rules, shotSeconds } = settings.value;
  const pick = async (part: Partial<PoolOptions>): Promise<void> => {
    const options = { rules, shotSeconds, ...part };
    change(options);
    const answer = await link.askRoom({ type: 'options', options });
    if (answer.ok) return;
    change({ rules, shotSeconds });
    notify(answer.why);
  };
  return (
    <>
      <ChoiceField
        label="Rules"
        value={rules}
        choices={choicesOf(RULE_TITLES)}
        onChange={(chosen) => void pick({ rules: chosen })}
      />
      <ChoiceField
        label="Shot clock"
        value={shotSeconds}
        choices={SHOT_CLOCKS.map((seconds) => [seconds, seconds ? `${seconds} s` : 'None'] as const)}
        onChange={(chosen) => void pick({ shotSeconds: chosen })}
      />
    </>
  );
}
