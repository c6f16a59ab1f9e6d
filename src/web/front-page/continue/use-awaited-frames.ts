import { useEffect, useState } from 'preact/hooks';
import { EIGHT_BALL_INFO } from '../../../games/eight-ball/info.ts';
import type { RoomReport } from '../../../protocol/rooms/messages.ts';
import { fetchFromServer } from '../../app/server.ts';
import { waitingFrames, type WaitingFrame } from '../../eight-ball/online/waiting-frames.ts';
import { useReturns } from '../use-returns.ts';
import type { Unfinished } from './saved-games.ts';

const GAME = EIGHT_BALL_INFO.id;

async function ifAwaited({ code, seat }: WaitingFrame): Promise<Unfinished[]> {
  const room = await fetchFromServer<RoomReport>(`rooms/${encodeURIComponent(code)}`);
  if (room?.kind !== GAME || room.progress.phase !== 'playing' || room.progress.awaitedSeat !== seat) return [];
  const detail = `Against ${room.progress.names[1 - seat]}`;
  return [{ game: GAME, href: `#/${GAME}?room=${code}`, title: 'Your move', detail }];
}

/** The frames of pool with friends in which it is this player's move. Only the server knows that. */
export function useAwaitedFrames(): readonly Unfinished[] {
  const [awaited, setAwaited] = useState<readonly Unfinished[]>([]);
  const frames = waitingFrames.value;
  useEffect(() => {
    let isWanted = true;
    const asked = frames.filter(({ isDone }) => !isDone).map(ifAwaited);
    void Promise.all(asked).then((answers) => isWanted && setAwaited(answers.flat()));
    return () => void (isWanted = false);
  }, [frames, useReturns()]);
  return awaited;
}
