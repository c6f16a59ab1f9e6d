// One server with many RLogin callers on loopback. `npm run bench -- door-server [callers] [seconds]`
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { numberedDeal } from '../src/games/patience/deal.ts';
import { ScoreDatabase } from '../src/scores/database/database.ts';
import { utcDayOf } from '../src/core/days.ts';
import { finishedGames } from '../src/terminal/testing/games.ts';

const [callers = 200, seconds = 60] = process.argv.slice(2).map(Number);
const BBSES = 10;
const ARRIVING_MS = 5000;
const WARMING_MS = 20_000;
const MEAN_KEY_MS = 500;
const LOST_MS = 5000;
const COVERDISK = 'dist/cli/coverdisk.js';

/** Peanuts costs more than 13 Out, since its clock is drawn every second. */
const GAME = finishedGames(1)[0]!;

const answerMs: number[] = [];
const openingMs: number[] = [];
let [finished, dropped] = [0, 0];

/** The clock's ticks answer no key. Each is one run of digits, and a deal that changes only digits has two. */
function isTick(output: string): boolean {
  const runs = output
    .split('\x1b')
    .flatMap((part) => stripVTControlCharacters(`\x1b${part}`).match(/[!-\xff]+/g) ?? []);
  return runs.length <= 1 && /^[\d:]*$/.test(runs.join(''));
}

/** Plays the daily deal again and again, since each of its moves is synced to the disk before it shows. */
async function call(port: number, key: string, index: number, endsAt: number): Promise<void> {
  await sleep((index * ARRIVING_MS) / callers);
  const socket = connect({ port, host: '127.0.0.1', noDelay: true }).on('close', () => dropped++);
  let onAnswer = (): void => {};
  socket.on('data', (bytes) => isTick(bytes.toString('latin1')) || onAnswer());
  function timeOf(text: string): Promise<number> {
    const sentAt = performance.now();
    socket.write(text);
    return new Promise((answered) => {
      const timer = setTimeout(answered, LOST_MS, LOST_MS);
      onAnswer = () => {
        clearTimeout(timer);
        answered(performance.now() - sentAt);
      };
    });
  }
  openingMs.push(await timeOf(`\0${key}\0Caller ${index}\0xtrn=peanuts\0`));
  // Each starts at another point of the game, so that games end all through the run.
  const typed = ['d', '\r', ...GAME.keys.join('')];
  let next = 2 + ((index * 37) % (typed.length - 2));
  await sleep(ARRIVING_MS);
  socket.write(typed.slice(0, next).join(''));
  await sleep(endsAt - seconds * 1000 - performance.now());
  for (; performance.now() < endsAt; next++) {
    await sleep(MEAN_KEY_MS * (0.5 + Math.random()));
    answerMs.push(await timeOf(typed[next % typed.length]!));
    if ((next + 1) % typed.length === 0) finished++;
  }
}

function summary(times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.floor((sorted.length - 1) * share)]!.toFixed(1);
  const quick = (100 * sorted.filter((ms) => ms <= 50).length) / sorted.length;
  return `${quick.toFixed(2)}% within 50 ms; median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, worst ${at(1)} ms`;
}

const folder = mkdtempSync(join(tmpdir(), 'coverdisk-bench-'));
const database = await ScoreDatabase.open(join(folder, 'scores.db'), 5000);
await database.offerDailyDeal({ game: 'peanuts', day: utcDayOf(Date.now()) }, numberedDeal(GAME.deal).join(' '));
await database.close();
const keys = Array.from({ length: BBSES }, (_, index) => {
  const added = execFileSync(process.execPath, [COVERDISK, 'bbs', 'add', `BBS ${index}`, '--dir', folder, '--json']);
  return (JSON.parse(String(added)) as { key: string }).key;
});
const server = fork(COVERDISK, ['serve', '--port', '0', '--rlogin', '0', '--dir', folder], {
  execArgv: [...process.execArgv, '--import', './bench/support/server-probe.js'],
  stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
});
async function report(): Promise<{ busy: number; rss: number }> {
  server.send('ticks');
  return ((await once(server, 'message')) as [{ busy: number; rss: number }])[0];
}
try {
  let printed = '';
  server.stdout!.on('data', (bytes) => (printed += String(bytes)));
  while (!printed.includes(folder)) await once(server.stdout!, 'data');
  const port = Number(/rlogin:\S+:(\d+)/.exec(printed)![1]);
  const endsAt = performance.now() + WARMING_MS + seconds * 1000;
  const calls = Array.from({ length: callers }, (_, index) => call(port, keys[index % BBSES]!, index, endsAt));
  await sleep(WARMING_MS).then(report);
  await Promise.all(calls);
  const { busy, rss } = await report();
  console.log(`${callers} callers from ${BBSES} BBSes, for ${seconds} s
  ${answerMs.length} keys: ${summary(answerMs)}
  First screens: ${summary(openingMs)}
  Games finished: ${finished}. Calls dropped: ${dropped}. Keys with no answer: ${answerMs.filter((ms) => ms === LOST_MS).length}
  The main thread was ${(100 * busy).toFixed(0)}% busy, and the process held ${(rss / 2 ** 20).toFixed(0)} MiB`);
} finally {
  server.kill();
  await once(server, 'exit');
  rmSync(folder, { recursive: true });
}
process.exit();
