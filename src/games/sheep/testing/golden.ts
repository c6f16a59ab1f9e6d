// Games that engine 1 must replay to the same last digit for ever, on every JavaScript engine.
import { parseRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { unwrap } from '../../../core/result.ts';
import { sheep } from '../game.ts';
import golden from './golden.json' with { type: 'json' };

export const GOLDEN = golden;

export function endOf(record: unknown) {
  const counts: Record<string, number> = {};
  const { state } = unwrap(
    replay(sheep, unwrap(parseRecord(record)), (_before, _move, { events }) => {
      for (const { type } of events) counts[type] = (counts[type] ?? 0) + 1;
    }),
  );
  return { ...sheep.report(state), counts };
}
