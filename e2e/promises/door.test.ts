// fixtures/doors has whole folders as a door left them: GAME.CFG, scores.db, a game in the outbox, callers' options and bulletins.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { wonGame } from '../../src/terminal/testing/won-games.ts';
import { coverdisk } from '../support/product.ts';
import { callDoor, CLEAN_EXIT, installDoor } from '../support/terminal.ts';
import { copyOf, expectAsPromised, fixture, withTypesOf } from './promise.ts';

const COLUMNS = 'id, game, board, player, name, score, duration_ms, ended_at, record';

describe.for(readdirSync(fixture('doors')))('the door folder %s', (name) => {
  function reopened() {
    const door = installDoor();
    copyOf(`doors/${name}`, door.path);
    return door;
  }

  test('scores lists its games, the one in the outbox too', () => {
    const lines = reopened().scores();
    expectAsPromised(`${name}-scores`, Object.fromEntries(lines.map((line) => [`${line.board} ${line.rank}`, line])));
  });

  test('a new game joins the old ones, which are all kept whole, and the bulletins go on', async () => {
    const door = reopened();
    const before = { scores: door.scores(), highest: door.read('HIGHEST.SCR') };
    const { deal, keys } = wonGame(0);
    const caller = callDoor(door.config, ...door.as('Player 2'), '--deal', deal);
    await caller.see('presents');
    caller.type('\r', ...keys, 'Q\r\r');
    expect(await caller.exit).toEqual(CLEAN_EXIT);

    // The caller is known again, so they get no second row.
    const scores = door.scores();
    expect(scores).toHaveLength(before.scores.length);
    expect(scores).toContainEqual(expect.objectContaining({ name: 'Player 2', score: 52 }));
    const undated = (bulletin: string) => bulletin.replace(/ on .*/, '');
    expect(undated(door.read('HIGHEST.SCR'))).toBe(undated(before.highest));
    expect([readdirSync(join(door.path, 'outbox')), existsSync(join(door.path, 'PERFECT.OLD'))]).toEqual([[], false]);

    const database = new Database(join(door.path, 'scores.db'));
    onTestFinished(() => void database.close());
    const rows = database.prepare(`select ${COLUMNS} from scores`).all() as Record<string, string>[];
    const old = rows.filter(({ name: player, score }) => player !== 'Player 2' || Number(score) < 52);
    expectAsPromised(
      `${name}-rows`,
      Object.fromEntries(old.map((row) => [row.id, { ...row, record: JSON.parse(row.record!) }])),
    );
    const stored = door.write('stored.jsonl', rows.map(({ record }) => record).join('\n'));
    expect(coverdisk('replay', stored, '--json').json()).toMatchObject(rows.map(({ score }) => ({ score })));
  });

  test("a caller's options still hold", async () => {
    const door = reopened();
    const caller = callDoor(door.config, '--game', '13out');
    caller.type('\r');
    await caller.see('Draw 1');
    const sent = Buffer.from(caller.terminal.bytes).toString('latin1');
    expect({ isAscii: !/[\x80-\xff]/.test(sent), hasColour: /[[;][34][0-7]m/.test(sent) }).toEqual({
      isAscii: true,
      hasColour: false,
    });
  });
});

test('sysop --json lists a node with the same fields', async () => {
  const door = installDoor();
  const caller = callDoor(door.config);
  caller.type('\r');
  await caller.see('draw pile');
  const nodes = () => coverdisk('sysop', door.config, '--json');
  await expect.poll(() => nodes().stdout).not.toBe('');
  expectAsPromised('sysop', withTypesOf(['node', 'activity', 'minutesLeft', 'startedAt'], nodes().json()[0]));
});
