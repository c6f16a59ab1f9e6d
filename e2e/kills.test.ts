// Players with no page play on while their server is killed again and again. `KILLS=200` makes a long run of it.
import { setTimeout as sleep } from 'node:timers/promises';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { nextFraction, seeded } from '../src/core/rules/random.ts';
import type { Result } from '../src/core/result.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import type { DailyNews, GameNews } from '../src/protocol/games/daily.ts';
import type { FrameNews, PoolNews } from '../src/protocol/games/eight-ball.ts';
import type { RoomInfo } from '../src/protocol/rooms/messages.ts';
import { LINE_IS_DOWN } from '../src/protocol/rooms/room-connection.ts';
import { TAP } from './support/pool-moves.ts';
import { startServer } from './support/product.ts';
import { RoomClient } from './support/room-client.ts';

const KILLS = Number(process.env.KILLS ?? 12);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const ROOMS_OF_EACH = 4;
const LONGEST_PLAY_MS = 150;

const seen = { acknowledged: 0, unanswered: 0, storedUnanswered: 0, onAnswer() {} };

/** Joins, and gives the greeting. */
async function enter<News extends { type: string }>(client: RoomClient<News>, url: string, room: RoomInfo) {
  const greeting = new Promise<News>((heard) => (client.onNews = (news) => news.type !== 'clock' && heard(news)));
  await client.join(url, room, true);
  return greeting;
}

/** Whether it was played. Only a kill may keep it from that. */
function isPlayed(answer: Result<void>) {
  if (!answer.ok && answer !== LINE_IS_DOWN) throw new Error(answer.why);
  seen[answer.ok ? 'acknowledged' : 'unanswered']++;
  if (answer.ok) seen.onAnswer();
  return answer.ok;
}

/** Every move differs from the others, so the record shows any that is lost or doubled. Frames are conceded in turn. */
async function poolPlayers(url: string, name: string) {
  const players = [new RoomClient<PoolNews>(`${name} A`), new RoomClient<PoolNews>(`${name} B`)] as const;
  const room = await players[0].open(url, '8ball', { shotSeconds: 0 });
  for (const player of players) await player.join(url, room);
  const moveFor = (number: number) => ({ ...TAP, aim: [-0.7, (number + 1) / 1000] });
  let [round, played, isConceded, frame] = [1, 0, false, undefined as unknown as FrameNews];

  async function rejoin(at: string) {
    for (const player of players) frame = (await enter(player, at, room)) as FrameNews;
    if (isConceded && frame.round === round + 1) [round, played, isConceded] = [round + 1, 0, false];
    const { moves } = frame.record;
    expect([frame.round, frame.tally]).toEqual([round, [0, round - 1]]);
    expect([played, played + 1]).toContain(moves.length);
    expect(moves).toEqual(moves.map((_, number) => moveFor(number)));
    if (isConceded) expect(frame.end).toMatchObject({ how: 'conceded' });
    seen.storedUnanswered += moves.length - played;
    [played, isConceded] = [moves.length, frame.end !== null];
  }

  async function play() {
    for (;;) {
      for (; played < 40; played++) {
        const striker = players[(round - 1 + played) % 2]!;
        if (!isPlayed(await striker.ask({ type: 'move', number: played, move: moveFor(played) }))) return;
      }
      if (!(isConceded ||= isPlayed(await players[0].ask({ type: 'concede' })))) return;
      for (const player of players) if (!isPlayed(await player.askRoom({ type: 'rematch' }))) return;
      [round, played, isConceded] = [round + 1, 0, false];
    }
  }

  return { rejoin, play };
}

/** One player after another takes a ranked try at 13 Out, which has a score however it ends. */
function cardPlayers(name: string, scoreIds: string[]) {
  let [count, played, isStarted, isOver] = [0, 0, false, false];
  let [player, room] = [] as unknown as [RoomClient<DailyNews>, RoomInfo];
  let news: DailyNews;

  async function rejoin(at: string) {
    if (count === 0 || isOver) {
      player = new RoomClient(`${name} ${++count}`);
      room = await player.open(at, 'daily', { game: '13out' });
      [played, isStarted, isOver] = [0, false, false];
    }
    news = await enter(player, at, room);
    player.onNews = (latest) => (news = latest);
    if (news.type === 'offer') return expect([isStarted, news.rankedTry]).toEqual([false, 'open']);
    expect([played, played + 1]).toContain(news.moveCount);
    seen.storedUnanswered += news.moveCount - played;
    [played, isStarted] = [news.moveCount, true];
  }

  async function play() {
    if (!(isStarted ||= isPlayed(await player.ask({ type: 'start', day: news.day, isRanked: true })))) return;
    for (; played < 25; played++)
      if (!isPlayed(await player.ask({ type: 'move', number: played + 1, move: 'turn' }))) return;
    if (!(isOver = isPlayed(await player.ask({ type: 'give-up' })))) return;
    scoreIds.push((news as GameNews).end!.scoreId!);
  }

  return { rejoin, play };
}

test(
  `${KILLS} SIGKILLs at random moments lose and double no move and no score`,
  { timeout: 120_000 + KILLS * 25_000 },
  async () => {
    const [folder, random, scoreIds] = [scratchFolder(), seeded(SEED), [] as string[]];
    const start = () => startServer(['--per-address', '10000'], folder);
    let server = await start();
    const { url } = server;
    const names = Array.from({ length: ROOMS_OF_EACH }, (_, index) => index);
    const rooms = await Promise.all([
      ...names.map((index) => poolPlayers(url, `Pool ${index}`)),
      ...names.map(async (index) => cardPlayers(`Cards ${index}`, scoreIds)),
    ]);
    const rejoinAll = () => Promise.all(rooms.map((room) => room.rejoin(server.url)));

    for (let kill = 0; kill < KILLS; kill++) {
      await rejoinAll();
      // Timed from when play is under way, since a busy machine takes long over the first answers.
      const underWay = new Promise<void>((done) => (seen.onAnswer = done));
      const playing = Promise.all(rooms.map((room) => room.play()));
      await Promise.race([playing, underWay]);
      await sleep(LONGEST_PLAY_MS * nextFraction(random));
      server.child.kill('SIGKILL');
      await Promise.all([playing, server.exit]);
      expect(server.output.stderr).toBe('');
      server = await start();
    }

    await rejoinAll();
    await Promise.all(rooms.slice(ROOMS_OF_EACH).map((room) => room.play()));
    const database = new Database(join(folder.path, 'scores.db'), { timeout: 10_000 });
    onTestFinished(() => void database.close());
    const stored = () => database.prepare("SELECT id FROM scores WHERE game = '13out' ORDER BY id").pluck().all();
    await expect.poll(stored).toEqual(scoreIds.sort());
    console.info(seen, `${scoreIds.length} ranked games`);
    expect(seen.unanswered).toBeGreaterThan(KILLS);
  },
);
