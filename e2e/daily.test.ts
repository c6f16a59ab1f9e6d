import { join } from 'node:path';
import Database from 'libsql';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { MEBIBYTE } from '../src/core/limits.ts';
import { unwrap } from '../src/core/result.ts';
import type { Pile } from '../src/games/patience/cards.ts';
import { cardsOf } from '../src/games/patience/deal.ts';
import { Solver, SolverMemory } from '../src/games/patience/solver/solver.ts';
import { WON_GAMES } from '../src/games/patience/testing/games.ts';
import type { DailyNews } from '../src/protocol/games/daily.ts';
import type { ScoreRow } from '../src/protocol/scores.ts';
import { DATABASE_NAME } from '../src/scores/database/location.ts';
import { DAILY_RULES } from '../src/games/daily-rules.ts';
import { openPage, WIDE } from './support/browser.ts';
import { chooseFromMenu, openCards, playMoves, useOptions } from './support/card-player.ts';
import { startServer } from './support/product.ts';
import { RoomClient } from './support/room-client.ts';

type Server = Awaited<ReturnType<typeof startServer>>;

function inDatabase<T>({ folder }: Server, work: (database: Database.Database) => T) {
  const database = new Database(join(folder.path, DATABASE_NAME), { timeout: 10_000 });
  try {
    return work(database);
  } finally {
    database.close();
  }
}

async function startDaily(server: Server, game: string) {
  const client = new RoomClient<DailyNews>('Ann');
  await client.join(server.url, await client.open(server.url, 'daily', { game }));
  await expect.poll(() => client.news).toHaveLength(1);
  unwrap(await client.ask({ type: 'start', day: client.news[0]!.day, isRanked: true }));
  const { deal } = inDatabase(server, (database) =>
    database.prepare('SELECT deal FROM daily_deals WHERE game = ?').get(game),
  ) as { deal: string };
  return { client, cards: deal.split(' ') as Pile };
}

test('servers with separate databases deal different winnable cards on one day, and no record tells them', async () => {
  const [one, other] = await Promise.all([startServer(), startServer()]);
  let day = '';
  for (const id of ['peanuts', '13out'] as const) {
    const [{ client, cards }, elsewhere] = await Promise.all([startDaily(one, id), startDaily(other, id)]);
    expect(cards).not.toEqual(elsewhere.cards);

    const { game, setupOf } = DAILY_RULES[id];
    const solver = new Solver(game.engines.at(-1)!.start(setupOf({ cards })), new SolverMemory(16 * MEBIBYTE));
    solver.advance(100_000);
    expect(solver.solution.score).toBe(52);

    day = client.news.at(-1)!.day;
    unwrap(await client.ask({ type: 'give-up' }));
    for (const each of [client, elsewhere.client]) each.call.hangUp();
  }
  const rows = (await (await fetch(`${one.url}api/scores/13out?day=${day}`)).json()) as ScoreRow[];
  expect(rows).toMatchObject([{ name: expect.stringMatching(/^Ann\b/), score: 1 }]);
  expect((await fetch(`${one.url}api/records/${rows[0]!.id}`)).status).toBe(403);
});

const stored = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`coverdisk.${name}`) ?? '{}').data, key);
const resultsOn = async (page: Page) => Object.values((await stored(page, 'today.results')) ?? {});
const badgeOn = (page: Page) => page.locator('.daily-badge').innerText();

async function giveUp(page: Page) {
  await page.getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('dialog').press('y');
}

test('one press starts a ranked game, which survives a reload and takes a name at its end', async (context) => {
  const { server, page } = await openCards(context);
  const { setup, moves } = WON_GAMES[0]!;
  // Tomorrow's too, for a run that meets midnight.
  inDatabase(server, (database) => {
    const insert = database.prepare("INSERT INTO daily_deals VALUES ('peanuts', date('now', ?), ?)");
    for (const when of ['+0 days', '+1 day']) insert.run(when, cardsOf(setup).join(' '));
  });
  await page.goto('#/peanuts');
  await chooseFromMenu(page, 'Game', 'Daily deal');
  expect(await badgeOn(page)).toBe('Ranked');

  await playMoves(page, moves.slice(0, 6), ['drag', 'click']);
  await page.getByText('6 moves').waitFor();
  await page.reload();
  await page.getByText('6 moves').waitFor();
  expect(await page.getByRole('button', { name: /Undo|Hint/ }).count()).toBe(0);
  for (const [index, move] of moves.slice(6).entries()) {
    await playMoves(page, [move], ['keys']);
    await page.getByText(`${index + 7} moves`, { exact: true }).waitFor();
  }

  await page.getByText('1st of 1').waitFor();
  await page.getByLabel('Your name').fill('Ann <b>');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByRole('row', { name: /You/ }).innerText()).toMatch(/Ann <b> You\s+52\s/);
  await page.getByRole('button', { name: 'Practise it' }).click();
  await page.getByText('Practice. Your ranked try stands.').waitFor();
  await giveUp(page);
  await page.getByText('That was practice').waitFor();
  expect(await resultsOn(page)).toMatchObject([
    { peanuts: { words: expect.stringMatching(/^52 in/), isRanked: true } },
  ]);
  expect((await stored(page, 'peanuts.results')).results.timed).toMatchObject([{ best: { score: 52 } }]);

  // The offer is the server's: nothing but the token says that this player has had their try.
  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.endsWith('player') || localStorage.removeItem(key)),
  );
  await page.reload();
  await page.getByText('Your ranked try: 52 in').waitFor();
});

test("the date's deal goes on when the server is back, in any tab, and a past day is late", async (context) => {
  const server = await startServer();
  const page = await openPage(context, server.url, { ...WIDE, reducedMotion: 'reduce' }, /ERR_FAILED/);
  await useOptions(page);
  await page.goto('#/13out?deal=617');
  await playMoves(page, ['turn'], ['keys']);
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('#/13out?daily');
  expect(await badgeOn(page)).toBe('Daily');
  await playMoves(page, ['turn', 'turn'], ['keys']);
  await page.getByText('2 moves').waitFor();

  await page.unrouteAll();
  await page.goto('#/13out?daily=2026-03-14');
  await expect.poll(() => badgeOn(page)).toBe('Late');
  await giveUp(page);
  await page.reload();
  await page.getByText('14 March, played late').waitFor();
  await page.getByRole('link', { name: 'Play today’s' }).click();
  await page.getByText('2 moves').waitFor();

  const other = await page.context().newPage();
  await other.goto('#/13out?daily');
  await playMoves(other, ['turn'], ['keys']);
  await page.getByText('3 moves').waitFor();
  await giveUp(other);
  await page.getByText('Played on this device').waitFor();
  expect(await resultsOn(page)).toMatchObject(
    [true, false].map((isLate) => ({ '13out': { isLate, isRanked: false } })),
  );
  expect((await stored(page, '13out.results')).results['manual/straight3']).toHaveLength(3);
  expect(inDatabase(server, (database) => database.prepare('SELECT * FROM daily_tries').all())).toEqual([]);
  await page.goto('#/13out');
  await expect.poll(() => page.locator('.facts').innerText()).toMatch(/Deal 617\s+1 move/);
});
