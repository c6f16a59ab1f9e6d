import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { route } from '../app/route.ts';
import { latinKey } from '../input/key-names.ts';

type Wording = { readonly title: string; readonly text: string; readonly yes: string; readonly no?: string };

const pending = signal<Wording & { readonly answer: (isYes: boolean) => void }>();

/** Asks before a step that loses something. Y and N answer too. */
export function ask(wording: Wording): Promise<boolean> {
  pending.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      pending.value = undefined;
      resolve(isYes);
    };
    pending.value = { ...wording, answer };
  });
}

export function Question(): VNode | null {
  const question = pending.value;
  // A question is about the screen that asked it.
  useEffect(() => route.subscribe(() => pending.peek()?.answer(false)), []);
  if (!question) return null;

  const { title, text, yes, no = 'Keep playing', answer } = question;
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = latinKey(event).toLowerCase();
    if ((key !== 'y' && key !== 'n') || event.repeat) return;
    event.stopPropagation();
    answer(key === 'y');
  };
  return (
    <div onKeyDown={onKeyDown}>
      <Dialog title={title} onClose={() => answer(false)}>
        <p class="question">{text}</p>
        <div class="buttons">
          <button class="button" autofocus onClick={() => answer(false)}>
            {no}
          </button>
          <button class="button primary" onClick={() => answer(true)}>
            {yes}
          </button>
        </div>
      </Dialog>
    </div>
  );
}
