// The way from a local game to a room.
import type { VNode } from 'preact';
import { SHEEP_ROOM } from '../../../../protocol/games/sheep/messages.ts';
import { playAFriend } from '../../../online/play-a-friend.ts';
import { roomOptions } from '../room-options.ts';

/** With options that a room would refuse it opens a usual one, and the lobby says why. */
function openRoom(): void {
  const chosen = roomOptions();
  void playAFriend(SHEEP_ROOM, chosen.ok ? chosen.value : {});
}

export const FriendsButton = (): VNode => (
  <button class="button" onClick={openRoom}>
    Play with friends
  </button>
);
