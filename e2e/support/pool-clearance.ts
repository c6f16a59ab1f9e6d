// Games of pool for the tests of the daily clearance and of "Beat my game" links.
import { deflateSync } from 'node:zlib';
import { newRecord } from '../../src/core/rules/record.ts';
import { clearance } from '../../src/games/eight-ball/clearance/game.ts';
import { tableOfDay } from '../../src/games/eight-ball/clearance/par.ts';

export const CLEARANCE_DAY = '2026-03-14';

/** That day's table, cleared in its par of 8. */
export function clearanceInPar() {
  const { setup, shots } = tableOfDay(CLEARANCE_DAY);
  return { ...newRecord(clearance, setup), moves: shots };
}

export const packed = (contents: object) => deflateSync(JSON.stringify(contents)).toString('base64url');

export const beatAddress = (name: string, record: object) => `#/8ball?beat=${packed({ name, record })}`;
