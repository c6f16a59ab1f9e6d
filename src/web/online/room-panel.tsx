import type { ComponentChildren } from 'preact';
import type { RoomLink } from './room-link.ts';

type Props = {
  readonly link: RoomLink;
  /** The game's own fields for the host, shown between games. They send `options`. */
  readonly children?: ComponentChildren;
};

/** All that is not the game: the player's name, the lobby with its link, a dropped line, and the end of the room. */
export const RoomPanel = (_: Props): null => null;

/** Shows the code and the count of spectators, and opens the lobby during a game. */
export const RoomButton = (_: Pick<Props, 'link'>): null => null;

/** For a game's ending: asks for a rematch, and says who has agreed. */
export const RematchButton = (_: Pick<Props, 'link'>): null => null;
