import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrap } from '../../core/result.ts';
import { DRAW_MODES } from '../patience/variant.ts';
import { RULE_SETS } from './rule-sets.ts';
import { CARD_BACK_COUNT, DRAG_MODES, readThirteenOutIni, writeThirteenOutIni } from './ini.ts';

test('every option comes back from the file that it was saved in', () => {
  const anySettings = fc.record({
    draw: fc.constantFrom(...DRAW_MODES),
    drag: fc.constantFrom(...DRAG_MODES),
    back: fc.integer({ min: 1, max: CARD_BACK_COUNT }),
    rules: fc.constantFrom(...RULE_SETS),
    flipsReserve: fc.boolean(),
    sendsSafeCardsUp: fc.boolean(),
    finishes: fc.boolean(),
    hasFourColours: fc.boolean(),
    dealsOnlyWinnable: fc.boolean(),
  });
  fc.assert(
    fc.property(anySettings, (settings) => {
      const { values, warnings } = unwrap(readThirteenOutIni(new TextEncoder().encode(writeThirteenOutIni(settings))));
      expect([values, warnings]).toEqual([settings, []]);
    }),
  );
});
