import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doorSysFile } from '../src/door/testing/files.ts';
import { finishedGames } from '../src/terminal/testing/games.ts';
import { coverdisk } from './support/product.ts';
import { needProgram } from './support/programs.ts';
import {
  callDoor,
  callProgram,
  CLEAN_EXIT,
  coverdiskCommand,
  doorCommand,
  installDoor,
  shellLine,
} from './support/terminal.ts';

const game = finishedGames(1)[0]!;

test('a caller plays a registered door to its end, and the record replays to the same score', async () => {
  const door = installDoor();
  expect(coverdisk('register', door.config).status).toBe(0);
  const caller = callDoor(door.config, 'PORT:F:1', '--deal', game.deal, '--record', door.record);
  await caller.see('presents');
  caller.type('\r');
  await caller.see('Kestrel');
  caller.type(...game.keys);
  await caller.see(`PEANUTS! You scored ${game.score} points`);
  await caller.see('Par is');
  caller.type('q');
  await caller.see('HIGHEST SCORE UNDER 52');
  caller.type('\r');
  await caller.see('Thanks for playing');
  await caller.see('Café Lumière');
  caller.type('\r');
  expect(await caller.exit).toEqual(CLEAN_EXIT);
  expect(caller.terminal.fits).toBe(true);
  expect(coverdisk('replay', door.record, '--json').json()).toMatchObject([{ status: 'finished', score: game.score }]);
});

test('on a pseudo-terminal keys act at once, and its modes are put back', async (context) => {
  const script = needProgram(context, ['script'], 'bsdutils');
  const door = installDoor();
  const [before, after] = [join(door.path, 'before'), join(door.path, 'after')];
  const modes = (path: string) => `stty -g > ${shellLine([path])}`;
  const command = `${modes(before)}; ${shellLine(doorCommand(door.config))} && ${modes(after)}`;
  const caller = callProgram([script, '-qec', command, '/dev/null']);
  await caller.see('EVALUATION COPY');
  caller.type('x');
  await caller.see('draw pile');
  caller.type('qyx');
  expect(await caller.exit).toEqual(CLEAN_EXIT);
  expect(readFileSync(after, 'utf8')).toBe(readFileSync(before, 'utf8'));
});

test('a host that has stopped reading its pseudo-terminal cannot hang the door', async (context) => {
  const script = needProgram(context, ['script'], 'bsdutils');
  const door = installDoor();
  const status = join(door.path, 'status');
  const run = shellLine(doorCommand(door.config, '--idle', 3));
  const caller = callProgram([
    script,
    '-qec',
    `tty > ${shellLine([join(door.path, 'tty')])}; ${run}; echo $? > ${shellLine([status])}`,
    '/dev/null',
  ]);
  await caller.see('EVALUATION COPY');
  // Ctrl-S stops a terminal's output, once flow control is on again.
  const [terminal] = readFileSync(join(door.path, 'tty'), 'utf8').split('\n');
  execFileSync('sh', ['-c', `stty ixon < ${shellLine([terminal!])}`]);
  caller.type('\x13x');
  await expect.poll(() => existsSync(status) && readFileSync(status, 'utf8')).toBe('0\n');
});

test.each(['the end of input', 'a closed output', 'SIGHUP', 'SIGTERM'] as const)('%s is a hang-up', async (cause) => {
  const door = installDoor();
  const caller = callDoor(door.config, '--record', door.record);
  caller.type('x ');
  await caller.see('33 [ G ]');
  if (cause === 'the end of input') caller.child.stdin.end();
  else if (cause === 'a closed output') caller.child.stdout.destroy();
  else caller.child.kill(cause);
  expect(await caller.exit).toEqual(CLEAN_EXIT);
  expect(door.games()).toEqual([['turn', 'timeout']]);
});

test('--clock ends a game, and --idle ends a call', async () => {
  const door = installDoor();
  const timed = callDoor(door.config, '--clock', 1);
  const silent = callDoor(door.config, '--idle', 1);
  timed.type('x');
  await timed.see('TIME IS UP');
  await silent.see('No key was pressed');
  silent.type('x');
  expect(await silent.exit).toEqual(CLEAN_EXIT);
});

test("line 2 is found from GAME.CFG's folder, in any letter case and with backslashes", async () => {
  const door = installDoor({ 2: 'NODE1\\DOOR.SYS' });
  door.write('node1/door.sys', doorSysFile({ 36: 'Plover' }));
  const caller = callProgram(coverdiskCommand('door', door.config));
  caller.type('x');
  await caller.see('Plover');
  expect(caller.terminal.text).not.toContain('Kestrel');
});

test.each([
  ['1', 31, 'Ada Brook'],
  ['2', 52, 'Kestrel'],
  ['2', 31, 'Ada Brook'],
])('with %s on line 6, a DOOR.SYS of %i lines brings its caller to the table', async (type, lines, name) => {
  const door = installDoor({ 6: type });
  door.write('DOOR.SYS', doorSysFile({}, lines));
  const caller = callDoor(door.config);
  caller.type('x');
  await caller.see('draw pile');
  await expect.poll(() => caller.terminal.text).toContain(name);
});

test('the batch line of 1993 starts the door from its own folder', async () => {
  const { path } = installDoor();
  const caller = callProgram(['sh', '-c', `cd ${shellLine([path])} && exec ${shellLine(doorCommand('GAME.CFG'))}`]);
  caller.type('x');
  await caller.see('Kestrel');
  caller.type('QYx');
  expect(await caller.exit).toEqual(CLEAN_EXIT);
});

test('each game is shuffled afresh', async () => {
  const door = installDoor();
  const caller = callDoor(door.config, '--record', door.record);
  caller.type('x NY NY QYx');
  expect(await caller.exit).toEqual(CLEAN_EXIT);
  expect(new Set(door.read('games.jsonl').match(/"deal":\d+/g)).size).toBe(3);
});

test("--dropfile takes a folder's newest drop file", async () => {
  const door = installDoor({ 2: 'c:\\sf\\door.sys' });
  utimesSync(door.write('node/DOOR.SYS', doorSysFile({ 36: 'Earlier' })), 1, 1);
  door.write('node/door.sys', doorSysFile({ 36: 'Plover' }));
  const caller = callDoor(door.config, '--dropfile', join(door.path, 'node'));
  caller.type('x');
  await caller.see('Plover');
  expect(caller.terminal.text).not.toContain('Earlier');
});

test("a caller's options are remembered for them alone, and outrank --charset", async () => {
  const door = installDoor();
  const isAscii = async (keys: string, ...args: string[]) => {
    const caller = callDoor(door.config, '--charset', 'cp437', ...args);
    caller.child.stdin.end(keys);
    expect(await caller.exit).toEqual(CLEAN_EXIT);
    return caller.terminal.bytes.every((byte) => byte < 128);
  };
  await isAscii('o3');
  expect(await isAscii('')).toBe(true);
  expect(await isAscii('', '--dropfile', door.write('other/DOOR.SYS', doorSysFile({ 36: '../Plover' })))).toBe(false);
});

test('options that cannot be saved do not stop play, and the sysop is told afterwards', async () => {
  const door = installDoor();
  door.write('callers', 'a file in the way');
  const caller = callDoor(door.config, '--record', door.record);
  // Keys that wait for a deal are dropped soon after a hang-up, and a busy machine deals late.
  caller.type('om\r\r');
  await caller.see('draw pile');
  caller.child.stdin.end(' ');
  expect(await caller.exit).toEqual({ code: 0, stderr: expect.stringMatching(/callers: .*not remembered/) });
  expect(door.games()).toEqual([['turn', 'timeout']]);
});

test.each<[string, Record<number, string>, string[], RegExp]>([
  ['a DOS path', { 2: 'c:\\sf\\door.sys' }, [], /GAME\.CFG, line 2: .*c:\\sf\\door\.sys.*--dropfile/],
  ['a wrong number', { 5: '123456789012' }, [], /GAME\.CFG, line 5: .*register/],
  ['a file that is no drop file', { 2: 'GAME.CFG' }, [], /GAME\.CFG, line 7: .*too soon/],
  ['a record in no folder', {}, ['--record', 'no/such/folder/games.jsonl'], /games\.jsonl: .*--record/],
  ['a missing serial device', {}, ['--serial', 'no/such/tty'], /no.such.tty.*--serial/],
  ['a COM port that is not named', { 2: 'guest/DOOR32.SYS' }, ['--serial', 'auto'], /COM1 to COM4.*--serial/],
  ['a descriptor that is no socket', {}, ['--socket-fd', '99'], /99.*--socket-fd/],
  ['a database of another kind', {}, ['--database', 'mysql://sysop:hunter2@127.0.0.1/'], /^(?!.*hunter2).*SQLite/],
  ['a serial port', {}, ['PORT:0001:5'], /0001.*--serial/],
])('%s stops the door: one line for the caller, the cause for the sysop, and exit 1', async (_, changes, args, why) => {
  const door = installDoor(changes);
  door.write('guest/DOOR32.SYS', '0|0|0|BBS|1|Guest||10|60|1'.replaceAll('|', '\n'));
  const caller = callDoor(door.config, ...args);
  expect(await caller.exit).toEqual({ code: 1, stderr: expect.stringMatching(why) });
  expect(caller.terminal.text.trim()).toMatch(/^Peanuts! cannot start.*sysop\S*$/);
});

test.each([
  ['PORT:X'],
  ['--deal', '0'],
  ['--clock', 'soon'],
  ['--charset', 'petscii'],
  ['--connect', 'nowhere'],
  ['--local', '--dropfile', 'DOOR.SYS'],
  ['PORT:03E8:5', '--socket-fd', '3'],
])('%s is wrong usage', (...args) => {
  expect(coverdisk('door', 'GAME.CFG', ...args).status).toBe(2);
});

test.each([
  ['c:\\sf\\door.sys', /line 2: .*DOS path.*no such drive.*--dropfile/],
  ['gone/DOOR.SYS', /line 2: .*no drop file.*--dropfile/],
  ['..', /holds no drop file/],
  ['GAME.CFG', /too soon/],
])('check warns of a line 2 that would stop the door, in the words of the door: %s', async (line, cause) => {
  const { config, write } = installDoor();
  const nested = write('empty/door/GAME.CFG', readFileSync(config, 'latin1').replace('DOOR.SYS', line));
  const [checked] = coverdisk('check', nested, '--json').json();
  expect(checked).toMatchObject({ ok: true, warnings: [expect.stringMatching(cause)] });
  expect(await callDoor(nested).exit).toEqual({ code: 1, stderr: expect.stringMatching(cause) });
});

test('check reads GAME.CFG and DOOR.SYS, and prints nothing private', () => {
  const door = installDoor();
  expect(coverdisk('check', door.config, '--json').json()).toMatchObject([{ kind: 'game-cfg', registered: false }]);
  expect(coverdisk('check', join(door.path, 'DOOR.SYS'), '--json').json()).toEqual([
    { ok: true, kind: 'dropfile', format: 'door.sys', name: 'Kestrel', minutesLeft: 45, ansi: true },
  ]);
});
