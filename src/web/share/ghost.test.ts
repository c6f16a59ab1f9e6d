import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { refusalFor } from '../../core/testing/refusal.ts';
import { WON_GAMES } from '../../games/patience/testing/games.ts';
import { peanuts } from '../../games/peanuts/game.ts';
import { readAddress } from '../app/address.ts';
import { BEAT_FIELD, packGhost, UNNAMED_SENDER, unpackGhost } from './ghost.ts';
import { packText } from './links.ts';
import { verdictAgainst } from './verdict.ts';

const [PERFECT, WON] = [0, 1].map((index) => ({ ...WON_GAMES[index]!, engine: 1 }));
const open = (packed: string, mostMoves?: number) => unpackGhost(packed, [peanuts], mostMoves);

test("a link holds the game, its rules and the sender's name, and no other name", async () => {
  const at = PERFECT!.moves.map((_, index) => index * 1000.4);
  const ghost = unwrap(await open(unwrap(await packGhost('<b>Ada</b>', { ...PERFECT!, at, names: ['Old'] }, true))));
  expect(ghost).toMatchObject({ name: '<b>Ada</b>', isStrict: true, record: { ...PERFECT, at: at.map(Math.round) } });
  expect(ghost.record.names).toBeUndefined();
  expect(peanuts.report(ghost.state)).toMatchObject({ score: 52 });
});

test.for([
  ['', UNNAMED_SENDER],
  ['\u202e\u200b', UNNAMED_SENDER],
  ['W'.repeat(500), 'W'.repeat(24)],
])('a name is cleaned, and never empty (%#)', async ([name, shown]) => {
  expect(unwrap(await open(unwrap(await packGhost(name!, PERFECT!)))).name).toBe(shown);
});

test('a link opens as mail and chat programs pass it on', async () => {
  const packed = unwrap(await packGhost('Ada', PERFECT!));
  const link = `#/peanuts?beat=${packed}`;
  const mangled = [
    `${link}).`,
    `${link}%20Good%20luck!`,
    `${link}&amp;utm_source=chat`,
    `#${encodeURIComponent(link.slice(1))}`,
    `${link.slice(0, 60)}%0D%0A${link.slice(60)}`,
  ];
  expect(mangled.map((hash) => readAddress(hash).query.get(BEAT_FIELD))).toEqual(mangled.map(() => packed));
});

test('a link that cannot be played says why', async () => {
  const packed = unwrap(await packGhost('Ada', PERFECT!));
  const of = async (record: typeof PERFECT) => open(unwrap(await packGhost('Ada', record!)));
  for (const broken of ['', 'no link!', packed.slice(0, -9), await packText('[1]')])
    expect(await open(broken)).toMatchObject(refusalFor(/cut short or damaged/));
  expect(await open(await packText(' '.repeat(2e6)))).toMatchObject(refusalFor(/too large/));
  expect(await open(packed, 10)).toMatchObject(refusalFor(/too long/));
  expect(await of(WON)).toMatchObject(refusalFor(/"13out", not of Peanuts/));
  expect(await of({ ...PERFECT!, engine: 9 })).toMatchObject(refusalFor(/update Coverdisk/));
  expect(await of({ ...PERFECT!, moves: ['KS>F'] })).toMatchObject(refusalFor(/^The game in this link, move 0/));
});

test('a game that would not open is never made into a link', async () => {
  expect(await packGhost('Ada', { ...PERFECT!, moves: Array(1e5).fill('turn') })).toMatchObject(refusalFor(/too long/));
});

test('a later figure only breaks a tie', () => {
  const against = (name: string, merit: number[]) =>
    verdictAgainst(name, { words: 'mine', merit }, { words: 'theirs', merit: [40, -100] });
  expect(
    [
      [41, -900],
      [40, -99],
      [40, -100],
      [39, -1],
    ].map((merit) => against('Ada', merit).headline),
  ).toEqual(['You beat Ada', 'You beat Ada', 'A tie with Ada', 'Ada wins']);
  expect(against(UNNAMED_SENDER, [41, 0])).toMatchObject({
    headline: 'You beat your friend',
    boast: 'I beat your game (theirs).',
  });
});
