import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DONE, ok, refuse } from '../../core/result.ts';
import { LINE_IS_DOWN, RoomConnection } from '../../protocol/rooms/room-connection.ts';
import { askServer } from '../app/server.ts';
import { ReconnectingLink } from './reconnecting-link.ts';

vi.mock('../app/server.ts', () => ({ askServer: vi.fn() }));
vi.mock('./identity.ts', () => ({ identity: () => ({}), isNamingSkipped: () => true, skipNaming() {} }));
vi.mock('../ui/forms/player-name.tsx', () => ({ playerName: { peek: () => 'Ann' } }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('location', { href: 'http://arcade.test/' });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** The first line drops as soon as it is asked anything. Later lines answer, and their room is in `laterRound`. */
async function linkThatDrops(laterRound: number) {
  const asked: unknown[] = [];
  let lines = 0;
  vi.mocked(askServer).mockResolvedValue(ok({}));
  vi.spyOn(RoomConnection, 'dial').mockImplementation(async (_server, _seat, { onRoster, onEnd }) => {
    const isFirst = ++lines === 1;
    setTimeout(() => onRoster({ round: isFirst ? 1 : laterRound } as never));
    const ask = async (_: string, request: unknown) => {
      asked.push(request);
      if (isFirst) onEnd(undefined);
      return isFirst ? LINE_IS_DOWN : DONE;
    };
    return ok({ ask, hangUp() {}, checkPulse() {} } as never);
  });
  const link = new ReconnectingLink<string, never>({ kind: '8ball', code: 'BCDF' }, () => {});
  link.enter();
  await vi.advanceTimersByTimeAsync(10);
  return { link, asked };
}

test('a page outwaits an hour of outage and a server that is still starting, and sends its move again', async () => {
  const { link, asked } = await linkThatDrops(1);
  vi.mocked(askServer).mockResolvedValue(refuse('No server answers.'));
  const answer = link.ask('move');
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(link.state.value.is).toBe('rejoining');
  vi.mocked(askServer)
    .mockResolvedValue(ok({}))
    .mockResolvedValueOnce({ ...refuse('No such route.'), status: 404 });
  await vi.advanceTimersByTimeAsync(5000);
  expect([link.state.value.is, await answer, asked]).toEqual(['open', DONE, ['move', 'move']]);
});

test('a move is not sent again to the next game', async () => {
  const { link, asked } = await linkThatDrops(2);
  const answer = link.ask('move');
  await vi.advanceTimersByTimeAsync(10);
  expect([await answer, asked]).toEqual([LINE_IS_DOWN, ['move']]);
});
