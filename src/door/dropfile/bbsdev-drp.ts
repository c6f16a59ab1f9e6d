import { ok, refuseLine, type Result } from '../../core/result.ts';
import type { Charset } from '../../terminal/ansi/charset.ts';
import { nameOn, type DropfileFormat } from './format.ts';

const UTC_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/i;

const CHARSETS_BY_NAME = new Map<string, Charset>([
  ['IBM437', 'cp437'],
  ['UTF-8', 'utf8'],
]);

function minutesUntil(deadline: string, now: number): Result<number | null> {
  if (deadline === '') return ok(null);
  const time = UTC_TIME.test(deadline) ? Date.parse(deadline.toUpperCase()) : NaN;
  if (Number.isNaN(time)) return refuseLine(11, 'It must be blank, or a UTC time such as 2026-03-14T21:00:00Z.');
  return ok(Math.max(0, Math.floor((time - now) / 60_000)));
}

export const bbsdevDrp: DropfileFormat = {
  id: 'bbsdev.drp',
  title: 'BBSDEV.DRP',
  names: /^bbsdev\.drp$/i,
  leastLines: 12,
  read(line, now) {
    if (!/^1\.\d+$/.test(line(1))) {
      return refuseLine(1, 'It must give a version from 1.0 to 1.x. Have the BBS write another kind of drop file.');
    }
    const name = nameOn(line, 4, 4);
    if (!name.ok) return name;
    const minutes = minutesUntil(line(11), now);
    if (!minutes.ok) return minutes;
    return ok({
      name: name.value,
      minutesLeft: minutes.value,
      ansi: line(8).toUpperCase() !== 'N',
      charset: CHARSETS_BY_NAME.get(line(12).toUpperCase()) ?? 'ascii',
    });
  },
};
