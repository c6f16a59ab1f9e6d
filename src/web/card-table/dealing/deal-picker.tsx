import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readDealNumber } from '../../../games/patience/deal.ts';
import { LinkField } from '../../share/link-field.tsx';

type Props = {
  readonly number: number | undefined;
  readonly link: string | undefined;
  readonly onPick: (deal: number) => void;
};

export function DealPicker({ number, link, onPick }: Props): VNode {
  const [text, setText] = useState(String(number ?? ''));
  const [fault, setFault] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    const deal = readDealNumber(text);
    if (deal.ok) onPick(deal.value);
    else setFault(deal.why);
  };
  return (
    <>
      <form class="field link-field" onSubmit={submit}>
        <label>
          Deal number
          <input
            class="text-input"
            inputMode="numeric"
            autofocus
            value={text}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button class="button primary">Deal</button>
        <p class="field-fault" role="alert">
          {fault}
        </p>
      </form>
      {link && <LinkField label="A link to the deal on the table" link={link} />}
    </>
  );
}
