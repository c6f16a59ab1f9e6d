// Installs and builds, unless both are up to date. npm runs this when it packs, links or installs the package, and
// twice for a git URL.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { buildStamp, installStamp, ROOT } from './stamps.js';

const { COVERDISK_INSTALLING, INIT_CWD = '', npm_command: command, npm_config_global: isGlobal } = process.env;

// install.js has started this npm, and whatever called install.js builds if it needs to.
if (COVERDISK_INSTALLING) process.exit(0);

const hasJustInstalledHere =
  (command === 'install' || command === 'ci') && isGlobal !== 'true' && join(INIT_CWD, '/') === ROOT;
if (hasJustInstalledHere && existsSync(join(ROOT, 'node_modules/vite'))) {
  const finish = installStamp.begin();
  finish();
}

await import('./install.js');
if (!buildStamp.isCurrent()) await import('./build.js');
