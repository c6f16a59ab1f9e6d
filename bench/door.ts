// The door's figures, from real processes on pipes. Memory and CPU are read from /proc, so those need Linux.
// npm run bench -- door [start] [bytes] [memory] [thinking] [hang-up]
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { registrationNumber } from '../src/door/game-cfg.ts';
import { doorSysFile, gameCfgLines } from '../src/door/testing/files.ts';
import { finishedGames } from '../src/terminal/testing/games.ts';

const folder = mkdtempSync(join(tmpdir(), 'coverdisk-bench-'));
const config = join(folder, 'GAME.CFG');
writeFileSync(join(folder, 'DOOR.SYS'), doorSysFile());
writeFileSync(join(folder, 'bare.mjs'), "process.stdout.write('ready');");
writeFileSync(
  config,
  gameCfgLines({ 3: 'Bench', 5: registrationNumber('Peanuts!', 'Bench', 'Nora Quill') }).join('\n'),
);

// These two slow every start of Node, which would flatter the ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined, XDG_DATA_HOME: folder };

class Caller {
  readonly child: ChildProcessWithoutNullStreams;
  readonly exit: Promise<unknown>;
  bytes = 0;
  #sinceKeys = '';

  constructor(args: readonly string[]) {
    this.child = spawn(process.execPath, args, { env });
    this.exit = once(this.child, 'close');
    this.child.stdout.on('data', (chunk: Buffer) => {
      this.bytes += chunk.length;
      this.#sinceKeys += chunk.toString('latin1');
    });
  }

  /** Types, and waits for output that matches. */
  async type(keys: string, answer = /[^]/): Promise<void> {
    this.#sinceKeys = '';
    if (keys !== '') this.child.stdin.write(keys);
    while (!answer.test(this.#sinceKeys)) await once(this.child.stdout, 'data');
  }

  /** Ctrl-L has the whole screen sent, and not only its changes. */
  async isThinking(): Promise<boolean> {
    await this.type('\f', /Quit/);
    return /Looking|Working/.test(this.#sinceKeys);
  }

  async hangUp(): Promise<void> {
    this.child.stdin.end();
    await this.exit;
  }

  /** Of all its threads. */
  cpuMs(): number {
    const tasks = `/proc/${this.child.pid}/task`;
    const times = readdirSync(tasks).map((task) => parseInt(readFileSync(join(tasks, task, 'schedstat'), 'ascii')));
    return times.reduce((sum, nanoseconds) => sum + nanoseconds) / 1e6;
  }

  /** In millions of bytes, since the process began. */
  peakMemory(): number {
    return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, 'ascii'))![1]) * 1024) / 1e6;
  }
}

const callDoor = (...args: (string | number)[]): Caller =>
  new Caller(['dist/cli/peanut16.js', config, ...args.map(String)]);

async function atTable(...args: (string | number)[]): Promise<Caller> {
  const caller = callDoor(...args);
  await caller.type('\r', /Deal/);
  return caller;
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

async function start(): Promise<string> {
  const timeOf = async (begin: () => Caller): Promise<number> => {
    const began = performance.now();
    const caller = begin();
    await caller.type('');
    const ms = performance.now() - began;
    await caller.hangUp();
    return ms;
  };
  const [bare, door]: [number[], number[]] = [[], []];
  for (let round = 0; round < 21; round++) {
    bare.push(await timeOf(() => new Caller([join(folder, 'bare.mjs')])));
    door.push(await timeOf(callDoor));
  }
  const ratio = median(door.map((ms, round) => ms / bare[round]!)).toFixed(1);
  return `first screen in ${median(door).toFixed(0)} ms, bare Node ${median(bare).toFixed(0)} ms: ${ratio} times`;
}

async function bytes(): Promise<string> {
  let [sent, moves] = [0, 0];
  for (const { deal, keys } of finishedGames(20)) {
    const caller = await atTable('--deal', deal);
    const before = caller.bytes;
    // The last move brings the result, which is a new screen.
    for (const key of keys.slice(0, -1).join('')) await caller.type(key);
    sent += caller.bytes - before;
    moves += keys.length - 1;
    await caller.hangUp();
  }
  return `${(sent / moves).toFixed(0)} bytes for an average move, over ${moves} moves typed a key at a time`;
}

async function memory(): Promise<string> {
  const peaks = { first: 0, later: 0, hints: 0 };
  for (const { deal, keys } of finishedGames(4)) {
    const caller = await atTable('--deal', deal);
    for (let round = 0; round < 5; round++) {
      for (const key of keys.slice(0, -1).join('')) await caller.type(key);
      if (round === 0) peaks.first = Math.max(peaks.first, caller.peakMemory());
      await caller.type(keys.at(-1)!, /scored/);
      while (await caller.isThinking()) await sleep(200);
      await caller.type('N', /Deal/);
    }
    peaks.later = Math.max(peaks.later, caller.peakMemory());
    await caller.hangUp();
  }
  for (let deal = 1; deal <= 12; deal++) {
    const caller = await atTable('--game', '13out', '--deal', deal);
    for (let asks = 0; asks < 3; asks++) {
      await caller.type(' H');
      while (await caller.isThinking()) await sleep(200);
    }
    peaks.hints = Math.max(peaks.hints, caller.peakMemory());
    await caller.hangUp();
  }
  const [first, later, hints] = [peaks.first, peaks.later, peaks.hints].map((peak) => peak.toFixed(0));
  return `at most ${first} MB in a first game; ${later} MB after five, each saved and given its par; ${hints} MB with 13 Out's hints`;
}

async function thinking(): Promise<string> {
  const seconds = 20;
  const callers = [await atTable(), await atTable('--game', '13out')];
  // V8 tidies its heap once or twice after a start.
  await sleep(15_000);
  const before = callers.map((caller) => caller.cpuMs());
  await sleep(seconds * 1000);
  const [peanuts, thirteenOut] = callers.map((caller, index) =>
    ((caller.cpuMs() - before[index]!) / seconds).toFixed(2),
  );
  await Promise.all(callers.map((caller) => caller.hangUp()));
  return `${peanuts} ms of CPU a second in Peanuts, whose clock ticks; ${thirteenOut} ms in 13 Out`;
}

async function hangUp(): Promise<string> {
  const times: number[] = [];
  for (const { deal, keys } of finishedGames(10)) {
    const caller = await atTable('--deal', deal);
    await caller.type(keys.join(''), /scored/);
    const began = performance.now();
    await caller.hangUp();
    times.push(performance.now() - began);
  }
  return `at most ${Math.max(...times).toFixed(0)} ms to end, when the caller drops at PEANUTS! with the score and par to do`;
}

const FIGURES: Readonly<Record<string, () => Promise<string>>> = { start, bytes, memory, thinking, 'hang-up': hangUp };

const asked = process.argv.slice(2);
for (const [name, measure] of Object.entries(FIGURES)) {
  if (asked.length === 0 || asked.includes(name)) console.log(`${name}: ${await measure()}`);
}
rmSync(folder, { recursive: true });
