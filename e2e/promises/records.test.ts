import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../src/host/testing/scratch-folder.ts';
import { coverdisk } from '../support/product.ts';
import { expectAsPromised, fixture, withTypesOf } from './promise.ts';

type Sample = { readonly game: string; readonly about: string; readonly moves: readonly unknown[] };

const RECORDS = new Map(
  readdirSync(fixture('records'))
    .flatMap((name) =>
      readFileSync(fixture(`records/${name}`), 'utf8')
        .trimEnd()
        .split('\n'),
    )
    .map((line): Sample => JSON.parse(line))
    .map((record) => [`${record.game}: ${record.about}`, record]),
);

function replayed(records: readonly unknown[], ...flags: string[]) {
  const file = scratchFolder().write('games.jsonl', records.map((record) => JSON.stringify(record)).join('\n'));
  const { status, stderr, json } = coverdisk('replay', file, '--json', ...flags);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return json();
}

const byName = (names: Iterable<string>, lines: unknown[]) =>
  Object.fromEntries([...names].map((name, at) => [name, lines[at]]));

test('records of all four games replay to the same reports', () => {
  expectAsPromised('replay', byName(RECORDS.keys(), replayed([...RECORDS.values()])));
});

/** A break alone has hundreds of events. The report after it shows if any of them has moved. */
const firstOfEachType = (events: { type: string }[]) =>
  events.filter(({ type }, at) => events.findIndex((event) => event.type === type) === at);

test('--trace gives the same steps', () => {
  const movesTraced = new Map([
    ['peanuts: 1013', 8],
    ['peanuts: a timeout', Infinity],
    ['13out: 1000 straight3 manual', 8],
    ['8ball: a frame with fouls by the 1991 rules', 4],
    ['8ball: a choice of colours', Infinity],
    ['sheep: four craft on the default level', Infinity],
    ['sheep: two bots on Pinball, to the sheep', Infinity],
  ]);
  const records = [...movesTraced].map(([name, count]) => {
    const record = RECORDS.get(name)!;
    return { ...record, moves: record.moves.slice(0, count), at: undefined };
  });
  const traces = replayed(records, '--trace').map(({ trace }) =>
    trace.map((step: { events?: { type: string }[] }) => ({
      ...step,
      events: step.events && firstOfEachType(step.events),
    })),
  );
  expectAsPromised('replay-trace', byName(movesTraced.keys(), traces));
});

test('a refusal has the same fields and exit code', () => {
  const refusal = (...args: string[]) => {
    const { status, json } = coverdisk(...args, '--json');
    return { status, lines: json().map((line) => withTypesOf(['error'], line)) };
  };
  expectAsPromised('refusals', {
    'an illegal move': refusal('replay', fixture('files/illegal.jsonl')),
    'a bad line': refusal('check', fixture('files/illegal.jsonl'), '--as', 'level'),
    'wrong usage': refusal('solve', 'peanuts', '--deal', '0'),
  });
});

// The solver and the computer players may get better, so their moves are not promised, but only that they replay.

test('solve gives the same verdicts, and moves that win', () => {
  const solved = (game: string, deal: number) => {
    const [line] = coverdisk('solve', game, '--deal', String(deal), '--seconds', '50', '--json').json();
    return { line, record: { format: 1, game, setup: { deal }, moves: line.moves } };
  };
  const [peanuts, won, lost] = [solved('peanuts', 1013), solved('13out', 617), solved('13out', 5)];
  expectAsPromised('solve', {
    peanuts: withTypesOf(['moves', 'ms'], peanuts.line),
    'a win': withTypesOf(['moves', 'ms'], won.line),
    'a loss': withTypesOf(['ms'], lost.line),
  });
  expect(replayed([peanuts.record, won.record])).toMatchObject(Array(2).fill({ status: 'finished', score: 52 }));
});

test('match prints records with the same fields, which replay to their end', () => {
  const [pool] = coverdisk('match', '8ball', '--players', 'easy,easy').json();
  const sheepFlags = ['--level', fixture('files/pond.lvl'), '--sheep-time', '5', '--sheep-number', '1'];
  const [sheep] = coverdisk('match', 'sheep', '--players', 'hard,easy', ...sheepFlags).json();
  const headOf = (record: typeof pool) =>
    withTypesOf(['engine', 'moves'], { ...record, setup: withTypesOf(['rack', 'seed'], record.setup) });
  expectAsPromised('match', { '8ball': headOf(pool), sheep: headOf(sheep) });
  expect(replayed([pool, sheep])).toMatchObject(Array(2).fill({ status: 'finished' }));
});
