// Nothing lost: scores under many nodes, SIGKILL, a held lock, and folders that take no file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { nextBelow, seeded } from '../src/core/rules/random.ts';
import { finishedGames } from '../src/terminal/testing/games.ts';
import { wonGame } from '../src/terminal/testing/won-games.ts';
import { coverdisk } from './support/product.ts';
import { needProgram } from './support/programs.ts';
import { callDoor, callProgram, CLEAN_EXIT, doorCommand, installDoor } from './support/terminal.ts';
import { installRegisteredDoor } from './support/terminal.ts';

type Door = ReturnType<typeof installDoor>;

const games = finishedGames(16).sort((a, b) => a.score - b.score);
const [low, high] = [games[0]!, games.at(-1)!];
const perfect = wonGame(0);
const WHOLE_BULLETIN =
  /^Peanuts! - .*\r\n\r\n {2}.+\r\n {2}\d+ points on \d+ \w+ \d{4}\r\n\r\nKept by Coverdisk\.\r\n$/;

/** Plays a game and leaves. `wrapper` is a command that runs the door. */
function play(
  door: Door,
  name: string,
  { deal, keys }: typeof perfect | typeof low,
  args: string[] = [],
  wrapper: string[] = [],
) {
  const caller = callProgram([...wrapper, ...doorCommand(door.config, ...door.as(name), '--deal', deal, ...args)]);
  caller.type('\r', ...keys, 'Q\r\r');
  return caller.exit;
}

const names = (door: Door, ...args: string[]) => door.scores(...args).map(({ name }) => name);

function query(door: Door, sql: string) {
  const database = new Database(join(door.path, 'scores.db'));
  onTestFinished(() => void database.close());
  return database.prepare(sql).raw().all().flat();
}

test('the bulletins, the high score screen and the scores command agree, and a stored record replays', async () => {
  const door = installRegisteredDoor();
  door.write('highest.scr', 'Steve 40');
  for (const [name, game] of [
    ['Alder', high],
    ['Bramble', high],
    ['Alder', low],
    ['Zo\x89|07@CLS@', perfect],
  ] as const) {
    expect(await play(door, name, game)).toEqual(CLEAN_EXIT);
  }
  expect(door.read('highest.OLD')).toBe('Steve 40');
  expect(door.read('highest.scr')).toContain(`  Alder\r\n  ${high.score} points`);
  expect(door.read('PERFECT.SCR')).toContain('  Zo\x89_07_CLS_\r\n  52 points');
  expect(door.scores().map(({ score }) => score)).toEqual([52, high.score, high.score]);
  expect(coverdisk('scores', '--dir', door.path).stdout).toMatch(/^Peanuts!, all time\n +1 +Zoë\|07@CLS@ +52 /);

  const caller = callDoor(door.config);
  caller.type('\rQY');
  await caller.see('52 points');
  expect(caller.terminal.text).toMatch(/( 1 Zoë_07_CLS_ +52 .*){3}[^]*LATEST PERFECT GAME[^]*Zoë.*Alder/);
  const records = door.write('stored.jsonl', query(door, 'select record from scores order by ended_at').join('\n'));
  expect(
    coverdisk('replay', records, '--json')
      .json()
      .map(({ score }) => score),
  ).toEqual([high.score, high.score, low.score, 52]);
});

test('a caller who comes back is told who has beaten them, and their arrival mends a bulletin', async () => {
  const door = installRegisteredDoor();
  await play(door, 'Alder', low);
  await play(door, 'Bramble', high);
  door.write('TOPTEN.ASC', 'Out of date. Kept by Coverdisk.');
  const caller = callDoor(door.config, ...door.as('Alder'));
  await caller.see(`Bramble beat your best: ${high.score} to ${low.score}`);
  expect(door.read('TOPTEN.ASC')).toMatch(/1 +Bramble[^]*2 +Alder/);
  caller.type('T3');
  await caller.see('Leading  Bramble');
});

test('the daily deal is one winnable deck with one ranked try, which outlives a killed node', async () => {
  const door = installRegisteredDoor();
  const args = [door.config, ...door.as('Alder'), '--game', '13out', '--record', door.record];
  const first = callDoor(...args);
  first.type('D');
  await first.see('your one ranked try');
  first.type('\r  Q');
  await first.see("ends today's only ranked try");
  first.child.kill('SIGKILL');
  await first.exit;

  const second = callDoor(...args);
  second.type('D');
  await second.see('Your game is waiting');
  second.type('\r NYND');
  await second.see('You have had your ranked try');
  await second.see(' 1  Alder');
  second.type('QQY\r\r');
  expect(await second.exit).toEqual(CLEAN_EXIT);
  const { setup, moves } = JSON.parse(door.read('games.jsonl').split('\n')[0]!);
  expect([moves, query(door, 'select deal from daily_deals')]).toEqual([
    ['turn', 'turn', 'turn'],
    [setup.cards.join(' ')],
  ]);
  expect(door.scores('13out', '--day', 'today')).toMatchObject([{ name: 'Alder', score: 1 }]);
});

test('an unregistered door keeps its scores, but shows none and writes no bulletin', async () => {
  const door = installDoor();
  const caller = callDoor(door.config, ...door.as('Alder'), '--deal', perfect.deal);
  caller.type('\r', ...perfect.keys, 'Q');
  await caller.see('Come back soon');
  caller.type('\r');
  expect(await caller.exit).toEqual(CLEAN_EXIT);
  expect(Buffer.from(caller.terminal.bytes).includes('ALL TIME')).toBe(false);
  expect([names(door), existsSync(join(door.path, 'PERFECT.SCR'))]).toEqual([['Alder'], false]);
});

test("--database keeps scores elsewhere, and a win of 13 Out goes on its draw mode's board", async () => {
  const door = installRegisteredDoor();
  const database = ['--database', pathToFileURL(join(door.path, 'shared scores.db')).href];
  expect(await play(door, 'Alder', wonGame(1), ['--game', '13out', ...database])).toEqual(CLEAN_EXIT);
  expect(door.scores(...database)).toMatchObject([{ name: 'Alder', board: '13out/straight3', score: 52 }]);
  expect([door.scores(), door.scores('peanuts', ...database)]).toEqual([[], []]);
  expect(readdirSync(door.path).filter((name) => /\.(SCR|db)$/.test(name))).toEqual(['shared scores.db']);
});

test('16 nodes that finish at once, on a database that is not there yet, all keep their games', async () => {
  const door = installRegisteredDoor();
  const callers = games.map(({ deal, keys }, node) => {
    const caller = callDoor(door.config, ...door.as(`Node ${node}`), '--deal', deal, '--record', door.record);
    caller.type('\r', ...keys.slice(0, -1));
    return caller;
  });
  for (const caller of callers) await caller.see('would end the game');
  for (const [node, caller] of callers.entries()) caller.type(games[node]!.keys.at(-1)!, 'Q');
  // They stay for the high scores, as callers do.
  await expect.poll(() => door.games().length, { timeout: 60_000 }).toBe(16);
  for (const caller of callers) expect(await caller.exit).toEqual(CLEAN_EXIT);
  expect(query(door, 'select score from scores order by score')).toEqual(games.map(({ score }) => score));
  expect(door.read('HIGHEST.SCR')).toContain(`  ${high.score} points`);
  expect(readdirSync(join(door.path, 'outbox'))).toEqual([]);
});

/** `KILLS=200` makes a long run of it. */
const KILLS = Number(process.env.KILLS ?? 24);

test(
  `SIGKILL at ${KILLS} random moments around saving loses no finished game and tears no file`,
  { timeout: 600_000 },
  async () => {
    const door = installRegisteredDoor();
    const random = seeded(1993);
    const told: string[] = [];

    /** Plays the last card, and settles when `moment` has. */
    async function finishAndKill(name: string, moment: (see: (text: string) => Promise<void>) => Promise<unknown>) {
      const [node, ...args] = doorCommand(
        door.config,
        ...door.as(name),
        '--deal',
        perfect.deal,
        '--record',
        door.record,
      );
      // In a group of its own, so that the kill takes the process that writes the database too.
      const child = spawn(node!, args, { detached: true });
      onTestFinished(() => void child.kill('SIGKILL'));
      const exit = once(child, 'close');
      let sent = '';
      child.stdout.on('data', (chunk) => (sent += chunk));
      const see = async (text: string) => {
        while (!sent.includes(text)) await once(child.stdout, 'data');
      };
      // The question shows that all the keys before it have been played.
      child.stdin.on('error', () => {}).write(`\r${perfect.keys.slice(0, -1).join('')}Q\f`);
      await see('Quit?');
      child.stdin.write(`n${perfect.keys.at(-1)}`);
      await moment(see);
      process.kill(-child.pid!, 'SIGKILL');
      await exit;
      if (sent.includes('scored')) told.push(name);
    }

    // How long a whole save takes on this machine now, with two nodes at work as below.
    let savingMs = 0;
    await Promise.all(
      ['First', 'Second'].map((name) =>
        finishAndKill(name, async (see) => {
          const began = performance.now();
          await see('scored');
          await expect.poll(() => readdirSync(join(door.path, 'outbox')), { interval: 5, timeout: 60_000 }).toEqual([]);
          savingMs = Math.ceil(performance.now() - began);
        }),
      ),
    );

    const killMany = async (node: string) => {
      for (let round = 0; round < KILLS / 2; round++) {
        // One kill in three falls in the first moments, around the outbox. The rest fall around the database and bulletins.
        const latest = round % 3 === 0 ? Math.ceil(savingMs / 5) : Math.ceil(savingMs * 1.2);
        await finishAndKill(`${node}${round}`, () => sleep(nextBelow(random, latest)));
        expect(door.read('PERFECT.SCR')).toMatch(WHOLE_BULLETIN);
      }
    };
    await Promise.all([killMany('Left'), killMany('Right')]);
    expect(told.length).toBeGreaterThan(KILLS / 10);
    expect(names(door)).toEqual(expect.arrayContaining(told));
    expect(door.games().length).toBeGreaterThanOrEqual(told.length);

    // The next call takes in what the killed ones left. It stays for that, since a door that ends waits only 5 seconds.
    const last = callDoor(door.config, ...door.as('Last'), '--deal', perfect.deal);
    last.type('\r', ...perfect.keys);
    await last.see('scored');
    const waiting = () => readdirSync(join(door.path, 'outbox')).filter((name) => !name.endsWith('.draft'));
    await expect.poll(waiting, { timeout: 120_000 }).toEqual([]);
    last.type('Q\r\r');
    expect(await last.exit).toEqual(CLEAN_EXIT);
    expect(query(door, 'pragma integrity_check')).toEqual(['ok']);
    const stored = query(door, 'select name from scores');
    expect([stored, new Set(stored).size]).toEqual([expect.arrayContaining(told), stored.length]);
    expect(door.read('PERFECT.SCR')).toContain('  Last\r\n');
    const left = ['outbox', 'nodes'].flatMap((folder) => readdirSync(join(door.path, folder)));
    expect(left.filter((name) => !name.endsWith('.draft'))).toEqual([]);
  },
);

test('a database that stays locked holds up neither keys nor a hang-up, and gets the game later', async () => {
  const door = installRegisteredDoor();
  const holder = new Database(join(door.path, 'scores.db'));
  holder.exec('BEGIN EXCLUSIVE');
  const caller = callDoor(door.config, '--deal', high.deal);
  caller.type('\r', ...high.keys);
  await caller.see('You scored');
  caller.type('N ');
  await caller.see('33 [ G ]');
  caller.child.stdin.end();
  expect((await caller.exit).code).toBe(0);
  holder.exec('ROLLBACK');
  holder.close();
  await play(door, 'Alder', low);
  expect(query(door, 'select name from scores order by score')).toEqual(['Alder', 'Kestrel']);
  expect(door.read('HIGHEST.SCR')).toContain('Kestrel');
});

test('in a read-only folder the game plays, the sysop is told, and the score comes in once it is writable', async (context) => {
  const door = installRegisteredDoor();
  await play(door, 'Alder', low);
  door.as('Bramble');
  // Root may write anywhere, until it gives that right up.
  const wrapper =
    process.getuid?.() === 0
      ? [needProgram(context, ['setpriv'], 'util-linux'), '--bounding-set=-dac_override', '--inh-caps=-dac_override']
      : [];
  const setMode = (mode: number) => ['outbox', '.'].forEach((name) => chmodSync(join(door.path, name), mode));
  setMode(0o555);
  const { code, stderr } = await play(door, 'Bramble', high, [], wrapper).finally(() => setMode(0o755));
  expect([code, stderr]).toEqual([0, expect.stringMatching(/outbox: Permission is denied.*wait in .*spare-outbox/)]);
  expect(readFileSync(join(door.dataFolder, 'door-faults.log'), 'utf8')).toContain('Permission is denied');
  expect(door.read('HIGHEST.SCR')).toContain('Alder');
  expect(names(door)).toEqual(['Bramble', 'Alder']);

  expect(await play(door, 'Alder', low)).toEqual(CLEAN_EXIT);
  expect(query(door, 'select count(*) from scores')).toEqual([3]);
  expect(door.read('HIGHEST.SCR')).toContain('Bramble');
});

/** A limit on the size of files fails writes as a full disk does, and needs no mount. */
const withRoomFor = (blocks: number) => ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh'];

test('on a disk too full for the database, the game waits in the outbox', async () => {
  const door = installRegisteredDoor();
  await play(door, 'Alder', low);
  const { code, stderr } = await play(door, 'Bramble', high, [], withRoomFor(8));
  expect([code, stderr]).toEqual([0, expect.stringMatching(/scores\.db: .*cannot be used/)]);
  expect(names(door)).toEqual(['Bramble', 'Alder']);
  expect(await play(door, 'Alder', low)).toEqual(CLEAN_EXIT);
  expect(query(door, 'pragma integrity_check')).toEqual(['ok']);
  expect(query(door, 'select count(*) from scores')).toEqual([3]);
});

test('when no disk takes the game, no file is torn, and the sysop gets the game to put back', async () => {
  const door = installRegisteredDoor();
  await play(door, 'Alder', low);
  const { code, stderr } = await play(door, 'Bramble', perfect, ['--record', door.record], withRoomFor(1));
  expect([code, door.read('games.jsonl'), readdirSync(join(door.path, 'outbox'))]).toEqual([0, '', []]);
  expect(door.read('HIGHEST.SCR')).toMatch(WHOLE_BULLETIN);
  const [, path, json] = /save this as (\S+): (.*)/.exec(stderr)!;
  door.write(path!, json!);
  expect(names(door)).toEqual(['Bramble', 'Alder']);
});

test('a damaged database is left as it is: the game plays, and scores names the file', async () => {
  const door = installRegisteredDoor();
  const junk = 'not a database '.repeat(100);
  door.write('scores.db', junk);
  expect(await play(door, 'Alder', low)).toEqual({ code: 0, stderr: expect.stringContaining('not a database') });
  expect([door.read('scores.db'), readdirSync(join(door.path, 'outbox')).length]).toEqual([junk, 1]);
  expect(coverdisk('scores', '--dir', door.path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('scores.db'),
  });
});
