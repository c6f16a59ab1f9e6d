// A race in a link, or in a file.
import { LIMITS } from '../../../core/limits.ts';
import { explain, ok, type Result } from '../../../core/result.ts';
import { parseRecord, type GameRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { parseJsonFile } from '../../../core/text/decode.ts';
import { PEANUTS_INFO } from '../../../games/peanuts/info.ts';
import { peanutsRace } from '../../../games/peanuts/race/game.ts';
import { bytesOf } from '../../ui/forms/files.tsx';
import { linkTo, packText, unpackJson } from '../../share/links.ts';
import { notify } from '../../ui/notices.tsx';

export const linkOf = async (record: GameRecord): Promise<string> =>
  linkTo(PEANUTS_INFO.id, { race: await packText(JSON.stringify(record)) });

function raceIn(json: Result<unknown>): Result<GameRecord> {
  const parsed = json.ok ? parseRecord(json.value) : json;
  const replayed = parsed.ok ? replay(peanutsRace, parsed.value) : parsed;
  return replayed.ok ? ok(replayed.value.record) : replayed;
}

export async function raceInLink(packed: string): Promise<Result<GameRecord>> {
  return raceIn(await unpackJson(packed, LIMITS.otherFileBytes));
}

/** It becomes a link, so that a reload and Back work. A bad file gets a notice. */
export async function openRaceFile(file: File): Promise<void> {
  const bytes = await bytesOf(file, LIMITS.otherFileBytes);
  const race = raceIn(bytes.ok ? parseJsonFile(bytes.value) : bytes);
  if (race.ok) location.assign(await linkOf(race.value));
  else notify(explain(race, file.name));
}
