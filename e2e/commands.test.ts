import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { binPath, coverdisk } from './support/product.ts';

const record = (...moves: unknown[]) => JSON.stringify({ format: 1, game: '13out', setup: { deal: 617 }, moves });

test('replay gives a verdict in words, or as JSON', () => {
  const file = scratchFolder().write('game.json', record('flip', 'turn'));
  expect(coverdisk('replay', file).stdout).toMatch(/game\.json: 13 Out, 2 moves.*In play.* 1 point\b.*13 cards/);
  expect(coverdisk('replay', file, '--json').json()).toEqual([
    {
      ok: true,
      game: '13out',
      status: 'playing',
      score: 1,
      columns: [['8H'], ['AS'], ['KH'], ['TH']],
      reserve: 13,
      stock: 31,
      waste: ['3H', '9D', '6S'],
    },
  ]);
});

test.for<[string, (text: string) => Buffer]>([
  ['LF', (text) => Buffer.from(text)],
  ['CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['a mark, CR LF and Ctrl-Z', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\x1a`)],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('in a .jsonl file with %s, a bad record is named by its line and the rest go on', ([, save]) => {
  const file = scratchFolder().write(
    'games.jsonl',
    save(`${record()}\n\n${record('turn', 'KH>1')}\n{"format"\n${record()}\n`),
  );
  const { status, stderr, json } = coverdisk('replay', file, '--json');
  expect(json()).toMatchObject([{ ok: true }, { ok: false, line: 3, move: 1 }, { ok: false, line: 4 }, { ok: true }]);
  expect([status, stderr.split('\n')[0]]).toEqual([1, expect.stringContaining(`${file}, line 3, move 1: `)]);
  expect(stderr).toMatch(/move 1: .*K♥.*black Ace/);
});

test('a record over the size limit is refused, and the next one still replays', () => {
  const file = scratchFolder().write('games.jsonl', `${' '.repeat(33 * 2 ** 20)}\n${record()}`);
  expect(coverdisk('replay', file, '--json').json()).toMatchObject([
    { ok: false, error: expect.stringContaining('32 MiB') },
    { ok: true },
  ]);
});

test('a closed pipe ends a command quietly', () => {
  const file = scratchFolder().write('many.jsonl', `${record()}\n`.repeat(5000));
  const { stdout, stderr } = spawnSync(
    'sh',
    ['-c', '"$@" | head -n 1', 'sh', process.execPath, binPath('coverdisk'), 'replay', file],
    { encoding: 'utf8' },
  );
  expect([stdout.split('\n').length, stderr]).toEqual([2, '']);
});

test('check tells the kind from the name, or from --as', () => {
  const file = scratchFolder().write('options.txt', '[13Out]\nBack = 13\nDrag = outline\nFour Colours = yes');
  expect(coverdisk('check', file)).toMatchObject({ status: 1, stderr: expect.stringContaining('--as') });
  expect(coverdisk('check', file, '--as', '13out-ini', '--json').json()).toEqual([
    {
      ok: true,
      kind: '13out-ini',
      draw: 'straight3',
      drag: 'outline',
      back: 1,
      rules: 'manual',
      flipsReserve: false,
      sendsSafeCardsUp: true,
      finishes: true,
      hasFourColours: true,
      dealsOnlyWinnable: false,
      warnings: [expect.stringMatching(/^Line 2: Back must be/)],
    },
  ]);
});

test('a missing file exits 1 and wrong usage exits 2, each with one JSON object if asked', () => {
  const results = [
    coverdisk('replay', 'absent.jsonl', '--json'),
    coverdisk('check', 'a.lvl', '--as', 'poem', '--json'),
  ];
  expect(results.map(({ status, json }) => [status, json()])).toEqual([
    [1, [{ ok: false, error: expect.stringMatching(/^absent\.jsonl: .*no such file/) }]],
    [2, [{ ok: false, error: expect.stringContaining("'poem' is invalid") }]],
  ]);
});

test('every command has help with an example', () => {
  const names = [...coverdisk('--help').stdout.matchAll(/^ {2}([a-z-]+) /gm)]
    .map(([, name]) => name!)
    .filter((name) => !['help', 'coverdisk'].includes(name));
  expect(names).toEqual(expect.arrayContaining(['serve', 'check', 'replay']));
  expect(names.filter((name) => !/Examples?:\n {2}\S/.test(coverdisk(name, '--help').stdout))).toEqual([]);
});
