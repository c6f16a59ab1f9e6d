// Turns the search's steps into moves that a player could make.
import type { Card } from '../cards.ts';
import { applyMove, tableOf, type Layout } from '../layout.ts';
import { checkMove, targetsOf } from '../legal.ts';
import { cardMove, type PatienceMove, type Target } from '../moves.ts';
import type { Leg } from './best-first.ts';
import { cardOf } from './codes.ts';
import { PROMISE, TALON_SIZE, type Position } from './position.ts';
import { positionOf } from './puzzle.ts';
import { goalIn, movedIn, TO_COLUMNS, TO_EMPTY, TO_FOUNDATION } from './steps.ts';

/** Three passes of a whole stock in threes, or one in Draw 1, with room to spare. */
const MOST_TURNS = 48;

/** A column for the card, preferring one that has cards, so that empty ones stay free. */
function columnFor(layout: Layout, card: Card, { orEmpty }: { readonly orEmpty: boolean }): number | undefined {
  const numbers = targetsOf(tableOf(layout), card).filter((target) => target !== 'F');
  return numbers.find((number) => layout.columns[number - 1]!.length > 0) ?? (orEmpty ? numbers[0] : undefined);
}

/** A move that joins two columns, and so makes room. */
function joining(layout: Layout): PatienceMove | undefined {
  for (const [head] of layout.columns) {
    const target = head && columnFor(layout, head, { orEmpty: false });
    if (head && target) return cardMove(head, target);
  }
  return undefined;
}

function targetOf(layout: Layout, card: Card, goal: number): Target | undefined {
  if (goal === TO_FOUNDATION) return 'F';
  if (goal === TO_COLUMNS) return columnFor(layout, card, { orEmpty: true });
  const onto = goal === TO_EMPTY ? undefined : cardOf(goal, layout.base);
  return layout.columns.findIndex((column) => column.at(-1) === onto) + 1;
}

function sameTalon(layout: Layout, { bytes }: Position): boolean {
  return positionOf(layout).bytes.every((byte, at) => at < TALON_SIZE || at === PROMISE || byte === bytes[at]);
}

/** The next real move toward a step, and whether it is the step itself. */
function moveToward(layout: Layout, { step, position }: Leg): [PatienceMove | undefined, boolean] {
  const card = cardOf(movedIn(step), layout.base);
  const isInTalon = layout.stock.includes(card) || layout.waste.includes(card);
  if (isInTalon && layout.waste.at(-1) !== card) return ['turn', false];

  const column = layout.columns.find((each) => each.includes(card));
  const cover = goalIn(step) === TO_FOUNDATION ? column?.[column.indexOf(card) + 1] : undefined;
  const target = cover ? columnFor(layout, cover, { orEmpty: true }) : targetOf(layout, card, goalIn(step));
  if (target === undefined) return [joining(layout), false];
  if (cover) return [cardMove(cover, target), false];

  // In threes a card may come up on several passes, and what is left behind differs.
  const move = cardMove(card, target);
  return isInTalon && !sameTalon(applyMove(layout, move), position) ? ['turn', false] : [move, true];
}

/** Undefined if the real cards cannot follow, which only a ring of loose columns causes. */
export function stepsToMoves(start: Layout, legs: readonly Leg[]): PatienceMove[] | undefined {
  const moves: PatienceMove[] = [];
  let layout = start;
  for (const leg of legs) {
    for (let tries = 0, isDone = false; !isDone; tries++) {
      // A player turns the reserve's card up as soon as it is there, so the solution does too.
      const [move, isStep] = checkMove(tableOf(layout), 'flip').ok
        ? (['flip', false] as const)
        : moveToward(layout, leg);
      if (!move || tries > MOST_TURNS || !checkMove(tableOf(layout), move).ok) return undefined;
      moves.push(move);
      layout = applyMove(layout, move);
      isDone = isStep;
    }
  }
  return moves;
}
