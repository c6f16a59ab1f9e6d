import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import type { GameRecord } from '../../../core/rules/record.ts';
import { ok, unwrap, type Result } from '../../../core/result.ts';
import { peanuts } from '../../peanuts/game.ts';
import { thirteenOut, type ThirteenOutSetup } from '../../thirteen-out/game.ts';
import { DECK, type Card } from '../cards.ts';
import { LAST_DEAL } from '../deal.ts';
import { tableOf, type Layout } from '../layout.ts';
import { legalMoves } from '../legal.ts';
import type { PatienceMove } from '../moves.ts';
import { DRAW_MODES } from '../variant.ts';

export const words = <T extends string = Card>(text = '') => text.split(' ').filter(Boolean) as T[];

/** A perfect game of Peanuts, then wins of 13 Out in Straight 3, Reverse 3, Draw 1 and under Canfield rules. */
export const WON_GAMES: GameRecord<{ deal: number } & Partial<ThirteenOutSetup>, PatienceMove>[] = readFileSync(
  new URL('../fixtures/won.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** 13 Out, played by taking the first useful move each time, until a whole pass shows none. */
export const LOST_GAME: GameRecord<{ deal: number }, PatienceMove> = {
  format: 1,
  game: '13out',
  engine: 1,
  setup: { deal: 2 },
  moves: words<PatienceMove>(
    '9C>4 flip QS>3 flip turn turn turn turn turn turn turn turn turn turn turn turn JH>F turn turn turn QH>F ' +
      'turn turn turn turn turn turn turn turn turn turn turn turn turn turn AC>2 turn turn turn turn turn 8D>4 ' +
      'turn turn turn turn turn 7S>4 6D>4 6H>1 flip JS>F QS>F 5D>3 4S>3 flip JD>F flip turn turn turn turn turn ' +
      '3H>3 turn turn turn turn turn turn turn turn turn turn turn turn turn ',
  ),
};

/** The reserve and the stock are named top first. The rest of the deck fills the gaps. */
type Named = { columns?: string; reserve?: string; stock?: string; base?: string };

function filler(named: Named) {
  const spare = DECK.filter((card) => !words(Object.values(named).join(' ')).includes(card));
  return (text: string | undefined, size: number) => [...words(text), ...spare.splice(0, size - words(text).length)];
}

export function peanutsCards(named: Named) {
  const fill = filler(named);
  return [...fill(named.columns, 5), ...fill(named.reserve, 11).reverse(), ...fill(named.stock, 36)];
}

export function thirteenOutCards(named: Named) {
  const fill = filler(named);
  return [
    ...fill(named.reserve, 13).reverse(),
    ...fill(named.columns, 4),
    ...fill(named.base, 1),
    ...fill(named.stock, 34),
  ];
}

export const peanutsWith = (named: Named) => peanuts.engines[0]!.start({ cards: peanutsCards(named) });

export const thirteenOutWith = (named: Named, choices: object = {}) =>
  thirteenOut.engines[0]!.start(unwrap(thirteenOut.parseSetup({ cards: thirteenOutCards(named), ...choices })));

function attempt(layout: Layout, moves: string): Result<Layout> {
  const play = (last: Result<Layout>, move: PatienceMove) =>
    last.ok ? peanuts.engines[0]!.play(last.value, move) : last;
  return words<PatienceMove>(moves).reduce(play, ok(layout));
}

export const after = (layout: Layout, moves: string) => unwrap(attempt(layout, moves));

export function reasonFor(layout: Layout, moves: string) {
  const result = attempt(layout, moves);
  return result.ok ? undefined : result.why;
}

const anyDeal = fc.integer({ min: 1, max: LAST_DEAL });

export const anyOpening: fc.Arbitrary<Layout> = fc.oneof(
  anyDeal.map((deal) => peanuts.engines[0]!.start({ deal })),
  fc
    .record({ deal: anyDeal, draw: fc.constantFrom(...DRAW_MODES), rules: fc.constantFrom('manual', 'canfield') })
    .map((setup) => thirteenOut.engines[0]!.start(setup as ThirteenOutSetup)),
);

/** Every layout of a random game. Half its moves are the first legal one, which is often to a foundation. */
export const anyGame: fc.Arbitrary<Layout[]> = fc
  .tuple(anyOpening, fc.array(fc.oneof(fc.constant(0), fc.nat(99)), { minLength: 40, maxLength: 200, size: 'max' }))
  .map(([opening, picks]) => {
    const layouts = [opening];
    for (const pick of picks) {
      const moves = legalMoves(tableOf(layouts.at(-1)!));
      if (moves.length > 0) layouts.push(after(layouts.at(-1)!, moves[pick % moves.length]!));
    }
    return layouts;
  });
