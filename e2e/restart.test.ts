// Two browsers play on through a SIGKILL, with nobody touching them but to move.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { unwrap } from '../src/core/result.ts';
import { play, start, type PoolFrame } from '../src/games/eight-ball/frame.ts';
import { cardsOf } from '../src/games/patience/deal.ts';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import type { FrameNews, PoolNews } from '../src/protocol/games/eight-ball.ts';
import { utcDayOf } from '../src/core/days.ts';
import { readDatabaseUrl } from '../src/scores/database/location.ts';
import { ScoreStore } from '../src/scores/score-store.ts';
import { addPage, sharedBrowser } from './support/browser.ts';
import { playMoves, useOptions } from './support/card-player.ts';
import { hostAs, joinAs } from './support/online.ts';
import { hurry, lineUp, POOL_WINDOW } from './support/pool-online.ts';
import { button, status } from './support/pool-player.ts';
import { startPostgres } from './support/postgres.ts';
import { startServer } from './support/product.ts';
import { startRedis } from './support/redis.ts';
import { RoomClient } from './support/room-client.ts';

const DEAL = WON_GAMES[0]!;
/** The kill comes as this move is on its way. */
const IN_FLIGHT = DEAL.moves.indexOf('turn', 3);
const OUTAGE_ERRORS = /Failed to load resource|WebSocket/;

/** One address for whichever of this test's servers is `target`, as a reverse proxy gives. */
async function startProxy(first: string) {
  const proxy = { target: first, url: '' };
  const server = createServer((near) => {
    pipeline(near, connect(Number(new URL(proxy.target).port), '127.0.0.1'), near, () => near.destroy());
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return Object.assign(proxy, { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` });
}

async function storeDeal(database: string) {
  const store = new ScoreStore(scratchFolder().path, unwrap(readDatabaseUrl(database)));
  // Tomorrow's too, for a run that meets midnight.
  for (const time of [Date.now(), Date.now() + 86_400_000])
    unwrap(await store.offerDailyDeal({ game: 'peanuts', day: utcDayOf(time) }, cardsOf(DEAL.setup).join(' ')));
  await store.close();
}

async function playCards(page: Page, from: number, to: number) {
  for (let played = from; played < to; played++) {
    await playMoves(page, [DEAL.moves[played]!], ['keys']);
    await page.getByText(new RegExp(`^${played + 1} moves?$`)).waitFor();
  }
}

async function startTryBeside(pool: Page) {
  const page = await pool.context().newPage();
  await page.setViewportSize({ width: 1000, height: 640 });
  await useOptions(page);
  await page.goto('#/peanuts?daily');
  await playCards(page, 0, IN_FLIGHT);
  return page;
}

/** The break leaves the frame open, and after it the black goes down as soon as it can. */
function worthOf(before: PoolFrame, { standing, lastShot }: PoolFrame) {
  if (standing.winner !== null) return before.lastShot ? 1 : -1;
  return standing.status === 'choosing' || lastShot!.foul ? -1 : 0;
}

test.for([1, 2])(
  'two browsers finish a frame and a ranked deal across a SIGKILL, with %i servers',
  async (count, context) => {
    const folder = scratchFolder();
    const shared = count === 2 ? await Promise.all([startRedis(context), startPostgres(context)]) : undefined;
    const database = shared?.[1].url ?? join(folder.path, 'scores.db');
    const flags = ['--database', database, ...(shared ? ['--redis', shared[0].url] : [])];
    await storeDeal(database);
    const [doomed, other, browser] = await Promise.all([
      startServer(flags, folder),
      shared && startServer(flags),
      sharedBrowser(context),
    ]);
    const proxy = await startProxy(doomed.url);
    const device = { ...POOL_WINDOW, reducedMotion: 'reduce' } as const;
    const tables = await Promise.all([0, 1].map(() => addPage(browser, proxy.url, device, OUTAGE_ERRORS)));
    const [ann, bo] = tables as [Page, Page];

    await ann.goto('#/8ball');
    await button(ann, 'Friend').click();
    const link = await hostAs(ann, 'Ann');
    await ann.getByRole('radio', { name: 'None' }).check();
    await joinAs(bo, link, 'Bo');
    await status(ann).toContain('Your turn');
    const room = { kind: '8ball', code: link.slice(-4) };
    const spectator = await new RoomClient<PoolNews>('Cy').join(proxy.url, room);
    onTestFinished(() => spectator.call.hangUp());
    await expect.poll(() => spectator.news[0]?.type).toBe('frame');
    let frame = start((spectator.news[0] as FrameNews).record.setup);

    async function shoot() {
      const striker = tables[frame.standing.turn]!;
      await status(striker).toContain('Your turn');
      const shot = await lineUp(striker, frame, worthOf);
      await striker.mouse.up();
      await expect.poll(() => spectator.news).toContainEqual(expect.objectContaining({ move: shot }));
      await Promise.all(tables.map(hurry));
      frame = unwrap(play(frame, shot));
    }

    await shoot();
    const deals = await Promise.all(tables.map(startTryBeside));
    const pages = [...tables, ...deals];
    doomed.child.kill('SIGSTOP');
    for (const page of deals) await page.keyboard.press('Space');
    doomed.child.kill('SIGKILL');
    await doomed.exit;
    for (const page of pages) await page.getByText('Connecting again').waitFor();

    proxy.target = (other ?? (await startServer(flags, folder))).url;
    for (const page of pages) await page.getByText('Connecting again').waitFor({ state: 'hidden' });
    await spectator.rejoin(proxy.url, room);
    for (const page of deals) {
      await page.getByText(`${IN_FLIGHT + 1} moves`).waitFor();
      await playCards(page, IN_FLIGHT + 1, DEAL.moves.length);
      await page.getByText(/of \d so far/).waitFor();
      await page.close();
    }
    while (frame.standing.winner === null) await shoot();

    const winner = ['Ann', 'Bo'][frame.standing.winner];
    await button(bo, 'Rematch').click();
    await ann.getByText('Bo has asked for a rematch').waitFor();
    const table = async (game: string) => (await fetch(`${proxy.target}api/scores/${game}`)).json();
    await expect.poll(() => table('8ball')).toMatchObject([{ name: winner }]);
    await expect.poll(() => table('peanuts')).toMatchObject([{ score: 52 }, { score: 52 }]);
  },
);
