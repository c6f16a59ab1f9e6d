import * as z from 'zod/mini';
import { oneOf, parseWith } from '../../core/parse.ts';
import { ok, type Result } from '../../core/result.ts';
import { rankOf, suitOf, SUITS } from '../patience/cards.ts';
import { cardsOf, parseDeal, type Deal } from '../patience/deal.ts';
import { patienceGame, type PatienceGame } from '../patience/game.ts';
import type { Layout } from '../patience/layout.ts';
import { DRAW_MODE_NAMES, DRAW_MODES, type DrawMode, type Variant } from '../patience/variant.ts';
import { THIRTEEN_OUT_INFO } from './info.ts';
import { RULE_SETS, type RuleSet } from './rule-sets.ts';
import { readThirteenOutIni, THIRTEEN_OUT_DEFAULTS } from './ini.ts';

export type ThirteenOutSetup = Deal & { readonly draw: DrawMode; readonly rules: RuleSet };

const choices = z.object({
  draw: z._default(oneOf('draw', DRAW_MODES), 'straight3'),
  rules: z._default(oneOf('rules', RULE_SETS), 'manual'),
});

function parseSetup(raw: unknown): Result<ThirteenOutSetup> {
  const deal = parseDeal(raw);
  if (!deal.ok) return deal;
  const chosen = parseWith(choices, raw);
  return chosen.ok ? ok({ ...deal.value, ...chosen.value }) : chosen;
}

function variantOf({ draw, rules }: ThirteenOutSetup): Variant {
  const canfield = rules === 'canfield';
  return {
    draw,
    buildsOnBase: !canfield,
    movesPartRuns: true,
    needsFlip: !canfield,
    refillsColumns: canfield,
    lastFew: 0,
    wasteShown: 3,
    endsWith: 'foundations',
    hasClock: false,
    words: { reserve: '13 Out pile', stock: 'deck', waste: 'waste', foundation: 'foundation' },
  };
}

function start(setup: ThirteenOutSetup): Layout {
  const cards = cardsOf(setup);
  const variant = variantOf(setup);
  const first = cards[17]!;
  // The manual deals the first card to the leftmost foundation.
  const others = SUITS.filter((suit) => suit !== suitOf(first)).map((suit) => ({ suit, count: 0 }));
  return {
    variant,
    base: rankOf(first),
    foundations: [{ suit: suitOf(first), count: 1 }, ...others],
    columns: cards.slice(13, 17).map((card) => [card]),
    reserve: cards.slice(0, 13),
    reserveFaceUp: !variant.needsFlip,
    stock: cards.slice(18).reverse(),
    waste: [],
    timedOut: false,
  };
}

export const thirteenOut: PatienceGame<ThirteenOutSetup> = patienceGame(
  {
    ...THIRTEEN_OUT_INFO,
    boards: DRAW_MODES.map((draw) => ({ board: THIRTEEN_OUT_INFO.boardOf(draw), name: DRAW_MODE_NAMES[draw] })),
    ini: { defaults: THIRTEEN_OUT_DEFAULTS, read: readThirteenOutIni },
    parseSetup,
  },
  start,
);
