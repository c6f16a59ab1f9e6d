import { POOL_ROOM, type PoolOptions } from '../../../protocol/games/eight-ball.ts';
import { playAFriend } from '../../online/play-a-friend.ts';
import { settings } from '../state/settings.ts';

export function inviteFriend(): void {
  const { rules, shotSeconds } = settings.peek();
  void playAFriend(POOL_ROOM, { rules, shotSeconds } satisfies PoolOptions);
}
