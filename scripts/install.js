// Installs the dependencies when they are missing or the lock file has changed, so that each npm script works alone.
import { execSync } from 'node:child_process';
import { installStamp, ROOT } from './stamps.js';

// Under `npm install -g` or `npm pack --dry-run`, this npm would inherit those flags, and install nothing here.
const HERE = '--global=false --location=project --dry-run=false --prefix .';
// Colyseus asks for Node 22, which on Node 20 fills a screen with warnings. The tests show that it runs there.
const NO_WARNINGS = '--loglevel=error';

if (!installStamp.isCurrent()) {
  const finish = installStamp.begin();
  try {
    execSync(`npm install --include=dev --no-save ${HERE} ${NO_WARNINGS}`, {
      cwd: ROOT,
      // Standard output stays free for `npm pack`, which prints the name of its tarball there.
      stdio: ['inherit', process.stderr, 'inherit'],
      env: { ...process.env, COVERDISK_INSTALLING: 'true' },
    });
  } catch {
    console.error('The dependencies could not be installed. The message from npm above gives the cause.');
    process.exit(1);
  }
  finish();
}
