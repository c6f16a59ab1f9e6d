import type { VNode } from 'preact';
import './beat.css';

/** How the ghost stood after as many shots as the player has had. It stands where a shot clock would. */
export const Pace = ({ name, words }: { readonly name: string; readonly words: string }): VNode => (
  <p class="pool-pace">
    <bdi>{name}</bdi> <strong>{words}</strong>
  </p>
);
