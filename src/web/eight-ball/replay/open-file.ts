// A saved game, opened in the replay viewer.
import { LIMITS } from '../../../core/limits.ts';
import type { Game } from '../../../core/rules/game.ts';
import { parseRecord } from '../../../core/rules/record.ts';
import { replay } from '../../../core/rules/replay.ts';
import { explain, ok, refuse, type Result } from '../../../core/result.ts';
import { parseJsonFile } from '../../../core/text/decode.ts';
import { clearance } from '../../../games/eight-ball/clearance/game.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { killer } from '../../../games/eight-ball/killer/game.ts';
import { revisit } from '../../app/route.ts';
import { bytesOf } from '../../ui/forms/files.tsx';
import { notifyIfRefused } from '../../ui/notices.tsx';
import { linkOf } from './sharing.ts';

async function linkFor(file: File): Promise<Result<string>> {
  const bytes = await bytesOf(file, LIMITS.otherFileBytes);
  const json = bytes.ok ? parseJsonFile(bytes.value) : bytes;
  const parsed = json.ok ? parseRecord(json.value) : json;
  const game: Game = [killer, clearance].find(({ id }) => parsed.ok && parsed.value.game === id) ?? eightBall;
  const replayed = parsed.ok ? replay(game, parsed.value) : parsed;
  return replayed.ok ? ok(await linkOf(replayed.value.record)) : refuse(explain(replayed, file.name));
}

/** It becomes a link, so that a reload and Back work. A bad file gets a notice. */
export async function openGameFile(file: File): Promise<void> {
  const link = await notifyIfRefused(linkFor(file));
  if (!link.ok) return;
  if (link.value === location.href) revisit();
  else location.assign(link.value);
}
