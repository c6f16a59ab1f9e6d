import type { VNode } from 'preact';
import type { Colour } from '../../../games/eight-ball/balls.ts';

/** A small ball with the markings of those on the table. With no colour, it is an empty ring. */
export const BallIcon = ({ colour }: { readonly colour: Colour | undefined }): VNode => (
  <span class={`pool-ball ${colour ?? 'open'}`} aria-hidden="true" />
);
