import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.ts';
import { refuse } from '../../core/result.ts';
import { findGiven } from '../../door/startup-files.ts';
import { registerGameCfg } from '../../door/game-cfg.ts';
import { readLimited } from '../../host/files.ts';
import { fileFault } from '../../host/system-error.ts';
import { print, printRefusal } from '../output.ts';

async function register(given: string): Promise<void> {
  const path = findGiven(given);
  const old = readLimited(path, LIMITS.otherFileBytes);
  const registered = old.ok ? registerGameCfg(old.value) : old;
  if (!registered.ok) return printRefusal(registered, { source: given });
  const { bytes, bbs, number } = registered.value;
  try {
    // In place, so that the file keeps its owner and links. Not emptied first, unless it must shrink.
    writeFileSync(path, bytes, { flag: old.ok && bytes.length >= old.value.length ? 'r+' : 'w' });
  } catch (error) {
    return printRefusal(refuse(`${fileFault(error)} The number for line 5 is ${number}.`), { source: given });
  }
  await print(`Peanuts! is registered to ${bbs}. Line 5 is now ${number}.`);
}

export function define(command: Command): void {
  command
    .argument('<GAME.CFG>', "the door's configuration file")
    .addHelpText('after', '\nExample:\n  coverdisk register /bbs/peanuts/GAME.CFG')
    .action(register);
}
