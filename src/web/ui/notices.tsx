import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { IconButton } from './icon-button.tsx';

const MOST_SHOWN = 3;

const sentences = signal<readonly string[]>([]);

/** Tells the player of trouble outside the game itself: a bad link, a bad file, full storage. It stays until dismissed. */
export function notify(sentence: string): void {
  if (!sentences.peek().includes(sentence)) sentences.value = [...sentences.peek(), sentence];
}

function dismiss(sentence: string): void {
  sentences.value = sentences.value.filter((each) => each !== sentence);
}

export function Notices(): VNode {
  return (
    <div class="notices" role="log" aria-label="Notices">
      {sentences.value.slice(0, MOST_SHOWN).map((sentence) => (
        <p key={sentence} class="paper notice">
          <span>{sentence}</span>
          <IconButton isLabelHidden icon="close" label="Dismiss" onPress={() => dismiss(sentence)} />
        </p>
      ))}
    </div>
  );
}
