// PERFECT.SCR and HIGHEST.SCR: short DOS texts that a BBS can show as they are.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DONE, explain, refuse, type Result } from '../../core/result.ts';
import { counted } from '../../core/text/text.ts';
import { findAnyCase } from '../../host/files.ts';
import { replaceFile } from '../../host/replace-file.ts';
import { fileFault } from '../../host/system-error.ts';
import type { Honours } from '../../scores/ranking.ts';
import type { RankedScore } from '../../scores/score.ts';
import { encode } from '../../terminal/ansi/charset.ts';
import { cutToFit } from '../../terminal/ansi/screen.ts';
import { dayOf } from '../../terminal/call/high-scores.ts';

/** Tells our files from those of 1993, so it must never change. */
const SIGNATURE = 'Kept by Coverdisk.';

const LONGEST_NAME = 60;

/** A BBS obeys |07, @CLS@ and WWIV's heart in a file that it shows, and a caller chose this name. */
const disarmed = (name: string): string => name.replace(/[|@♥♦♣♠]/g, '_');

function bulletin(heading: string, { name, score, endedAt }: RankedScore): Uint8Array {
  const lines = [
    `Peanuts! - ${heading}`,
    '',
    `  ${cutToFit(disarmed(name), LONGEST_NAME)}`,
    `  ${counted(score, 'point')} on ${dayOf(endedAt)}`,
    '',
    SIGNATURE,
  ];
  return encode(`${lines.join('\r\n')}\r\n`, 'cp437');
}

/** A copy, and not a move, so that nodes that do it at once all do the same. */
function setAside(path: string, old: Uint8Array): void {
  const stem = path.slice(0, -'.SCR'.length);
  let aside = `${stem}.OLD`;
  for (let number = 2; existsSync(aside) && !readFileSync(aside).equals(old); number++) aside = `${stem}${number}.OLD`;
  replaceFile(aside, old);
}

function post(folder: string, name: string, content: Uint8Array): Result<void> {
  // The letter case that is there is the one that the BBS's menus know.
  const path = findAnyCase(folder, name) ?? join(folder, name);
  try {
    const old = existsSync(path) ? readFileSync(path) : undefined;
    if (old?.equals(content)) return DONE;
    if (old && !old.includes(SIGNATURE)) setAside(path, old);
    replaceFile(path, content);
    return DONE;
  } catch (error) {
    return refuse(explain(refuse(`${fileFault(error)} This bulletin is out of date.`), path));
  }
}

export function postBulletins(folder: string, { perfect, highest }: Honours): Result<void> {
  const results = [
    perfect ? post(folder, 'PERFECT.SCR', bulletin('the latest perfect game', perfect)) : DONE,
    highest ? post(folder, 'HIGHEST.SCR', bulletin('the highest score short of a perfect game', highest)) : DONE,
  ];
  return results.find((result) => !result.ok) ?? DONE;
}
