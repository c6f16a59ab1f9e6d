import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { runEverywhere } from './support/javascript-engines.ts';
import { coverdisk } from './support/product.ts';

const GOLDEN = readFileSync('src/games/eight-ball/fixtures/golden.jsonl', 'utf8').trimEnd().split('\n');

test('whole games replay, and the computer plays, bit for bit in Node, Chromium and JavaScriptCore', async (context) => {
  const { node, chromium, jsc } = await runEverywhere(
    context,
    `import { replay } from './src/core/rules/replay.ts';
    import { tableOfDay } from './src/games/eight-ball/clearance/par.ts';
    import { eightBall } from './src/games/eight-ball/game.ts';
    import { gamesBetween } from './src/games/eight-ball/opponent/match.ts';
    const replays = [${GOLDEN.join()}].map((record) => {
      const reports = [];
      replay(eightBall, record, (before, move, after) => reports.push(eightBall.report(after)));
      return reports;
    });
    const games = [['hard', 'easy', '1991'], ['easy', 'medium', 'international'], ['medium', 'easy', 'wpa'], ['rung10', 'rung5', '1991']].map(
      ([first, second, rules]) => gamesBetween([first, second], rules, 5).next().value.record,
    );
    export default { replays, games, tables: ['2026-03-14', '2027-08-01', '2031-02-28'].map(tableOfDay) };`,
  );
  expect(node.replays.map((reports: object[]) => reports.at(-1))).toEqual(GOLDEN.map((line) => JSON.parse(line).end));
  expect(chromium).toEqual(node);
  expect(jsc).toEqual(node);
});

test('match prints a record a line that replays to its end, and a summary', () => {
  const { status, stdout, stderr } = coverdisk(
    'match',
    '8ball',
    '--players',
    'easy,rung3',
    '--games',
    '2',
    '--rules',
    'pub',
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Player 0 \(easy\) won \d of 2, with \d+ shots/)]);
  const replayed = coverdisk('replay', scratchFolder().write('games.jsonl', stdout), '--json').json();
  expect(replayed).toMatchObject([{ status: 'finished' }, { status: 'finished' }]);
  expect(coverdisk('match', '8ball', '--players', 'easy,easy', '--rules', 'snooker')).toMatchObject({
    status: 2,
    stdout: '',
  });
});
