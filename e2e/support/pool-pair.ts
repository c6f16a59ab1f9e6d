// Two players with no page at a pool table, who follow the frame by the same rules as the server.
import { expect, onTestFinished } from 'vitest';
import { unwrap } from '../../src/core/result.ts';
import { play, start, type PoolFrame } from '../../src/games/eight-ball/frame.ts';
import type { PoolMove } from '../../src/games/eight-ball/moves.ts';
import type { PoolNews } from '../../src/protocol/games/eight-ball.ts';
import { hastyMove, someMove } from './pool-moves.ts';
import { RoomClient } from './room-client.ts';

/** The host calls `url`, and the friend `friendsUrl`. */
export async function poolPair(url: string, friendsUrl = url, names = ['Ann', 'Bo']) {
  const players = names.map((name) => new RoomClient<PoolNews>(name));
  const [host, friend] = players as [RoomClient<PoolNews>, RoomClient<PoolNews>];
  onTestFinished(() => players.forEach((player) => player.call?.hangUp()));
  const room = await host.open(url, '8ball', { shotSeconds: 0 });
  await host.join(url, room);
  await friend.join(friendsUrl, room);
  await expect.poll(() => host.news.length).toBeGreaterThan(0);
  const [greeting] = host.news;
  if (greeting?.type !== 'frame') throw new Error('The first news is not the frame.');
  let frame: PoolFrame = start(greeting.record.setup);
  let number = 0;

  async function move(chosen: PoolMove = someMove(frame, number)) {
    const answer = await players[frame.standing.turn]!.ask({ type: 'move', number, move: chosen });
    if (!answer.ok) throw new Error(answer.why);
    frame = unwrap(play(frame, chosen));
    number++;
  }

  /** Gives the winner's name. */
  async function finish() {
    while (frame.standing.winner === null) await move(hastyMove(frame, number));
    return names[frame.standing.winner]!;
  }

  /** Both come back through this server, and must find every move that was played. */
  async function rejoin(through: string) {
    for (const player of players) {
      player.news.length = 0;
      await player.rejoin(through, room);
      await expect
        .poll(() => player.news.find(({ type }) => type === 'frame'))
        .toMatchObject({ record: { moves: { length: number } } });
    }
  }

  return { room, host, friend, move, finish, rejoin };
}
