// fixtures/servers has whole data folders: scores.db with all four games and a daily deal, and a game in the outbox.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../src/host/testing/scratch-folder.ts';
import { playerKey } from '../../src/server/players.ts';
import { coverdisk, startServer } from '../support/product.ts';
import { answerOf, copyOf, expectAsPromised, fixture, withTypesOf } from './promise.ts';

const DAY = '2025-03-14';

const TABLES = [
  'peanuts',
  'peanuts?top=1',
  'peanuts?period=today',
  `peanuts?day=${DAY}`,
  '13out',
  '13out?board=draw1',
  '8ball',
  'sheep',
  'sheep?board=sheep/Pinball',
];

const REFUSED = ['scores/chess', 'scores/peanuts?top=0', 'records/00000000-0000-4000-8000-000000000000'];

describe.for(readdirSync(fixture('servers')))('the data folder %s', (name) => {
  function reopened() {
    const folder = scratchFolder();
    copyOf(`servers/${name}`, folder.path);
    return folder;
  }

  test('the routes give its tables, and a record of each game that replays to its end', async () => {
    const { url, folder } = await startServer([], reopened());
    const get = (route: string) => answerOf(`${url}api/${route}`);
    const boards = await get('boards');
    const byBoard = Object.fromEntries(boards.body.map((each: { board: string }) => [each.board, each]));
    const answers: Record<string, unknown> = { boards: { ...boards, body: byBoard } };
    const ids = new Set<string>();
    for (const table of TABLES) {
      const answer = await get(`scores/${table}`);
      answers[`scores/${table}`] = answer;
      for (const { id } of answer.body) ids.add(id);
    }
    const records = await Promise.all([...ids].map((id) => get(`records/${id}`)));
    for (const [at, id] of [...ids].entries()) {
      answers[`records/${id}`] = records[at];
      answers[`records/${id}/score`] = await get(`records/${id}/score`);
    }
    for (const route of REFUSED) {
      const answer = await get(route);
      answers[route] = { ...answer, body: withTypesOf(['error'], answer.body) };
    }
    expectAsPromised(`${name}-routes`, answers);

    const file = folder.write('games.jsonl', records.map(({ body }) => JSON.stringify(body)).join('\n'));
    expect(coverdisk('replay', file, '--json').json()).toMatchObject(records.map(() => ({ status: 'finished' })));
  });

  test('a copy has its daily deals, who has tried them, and their tables', () => {
    const { path } = reopened();
    const copy = join(scratchFolder().path, 'copy.db');
    const [copied] = coverdisk('scores', '--dir', path, '--copy-to', copy, '--json').json();
    const database = new Database(copy);
    onTestFinished(() => void database.close());
    expectAsPromised(`${name}-copy`, {
      copied: withTypesOf(['copiedTo'], copied),
      deals: database.prepare('select game, day, deal from daily_deals order by game, day').all(),
      tries: database.prepare('select game, day, player from daily_tries order by game, day, player').all(),
      tables: coverdisk('scores', '--dir', path, '--database', copy, '--day', DAY, '--json').json(),
    });
  });
});

test("a browser's token and a caller's SSH key still name the same player", () => {
  expectAsPromised('players', { web: playerKey('web', 'Guest'), ssh: playerKey('ssh', Uint8Array.of(1, 2, 3)) });
});

test('--json-log writes entries with the same fields', async () => {
  const { url, folder, output } = await startServer(['--json-log']);
  folder.write('bad.lvl', '1 1 1\nx\n');
  await answerOf(`${url}api/levels`);
  const entry = () => /^.*bad\.lvl.*\n/m.exec(output.stderr)?.[0];
  await expect.poll(entry).toBeDefined();
  expectAsPromised('log', withTypesOf(['time', 'msg'], JSON.parse(entry()!)));
});

test('ratings, removals, names and bans of a version 4 folder still hold, also in a copy', () => {
  const path = copyOf('servers/server-4');
  const copy = copyOf('servers/server-2');
  coverdisk('scores', '--dir', path, '--copy-to', join(copy, 'scores.db'));
  for (const folder of [path, copy]) {
    const scores = (flag: string) => coverdisk('scores', '--dir', folder, flag, '--top', '99', '--json').json();
    expectAsPromised('server-4-games', {
      games: scores('--games'),
      // A rating grows less sure with each day.
      ratings: scores('--ratings').map((row) => withTypesOf(['deviation'], row)),
    });
  }
});
