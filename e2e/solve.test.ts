import { expect, test } from 'vitest';
import { scratchFolder } from '../src/host/testing/scratch-folder.ts';
import { coverdisk } from './support/product.ts';

test('solve answers each deal of a file in order, with moves that replay to a win', () => {
  const folder = scratchFolder();
  const answers = coverdisk(
    'solve',
    '13out',
    '--deals',
    folder.write('deals.txt', '1\r\n\r\n 5 \r\n'),
    '--rules',
    'canfield',
    '--json',
  ).json();
  expect(answers).toMatchObject([
    { deal: 1, verdict: 'won' },
    { deal: 5, verdict: 'lost', moves: [] },
  ]);
  const record = { format: 1, game: '13out', setup: { deal: 1, rules: 'canfield' }, moves: answers[0].moves };
  expect(coverdisk('replay', folder.write('won.json', JSON.stringify(record)), '--json').json()).toMatchObject([
    { status: 'finished' },
  ]);
});

test('solve gives the score of a Peanuts deal in words', () => {
  expect(coverdisk('solve', 'peanuts', '--deal', '1013').stdout).toMatch(
    /1013 can be won.* \d+ moves.*52 points.*\n {2}\S/,
  );
});

test('a bad list of deals is refused by its line, and wrong flags are wrong usage', () => {
  const file = scratchFolder().write('deals.txt', '1\nsix\n');
  expect(coverdisk('solve', '13out', '--deals', file)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('line 2: "six" is no deal'),
  });
  const wrong = [
    '13out',
    'sheep --deal 1',
    'peanuts --deal 1 --draw draw1',
    '13out --deal 0',
    '13out --deal 1 --seconds 0',
  ];
  expect(wrong.map((args) => coverdisk('solve', ...args.split(' ')).status)).toEqual([2, 2, 2, 2, 2]);
});
