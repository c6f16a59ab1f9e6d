import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './scripts/assemblyscript.js';

/** Only Vite can load the page's styles, pictures and WebAssembly, or replace a module for `vi.mock`. */
const NEED_VITE = ['src/web/**/*.test.ts', 'src/cli/fifth-game.test.ts', 'src/server/callers/telnet/telnet.test.ts'];

const IN_NODE = {
  // The files of one worker share their modules, so a test must undo what it changes in a module or a global.
  isolate: false,
  // Vite's runner reads every imported name through a getter, which makes the solver and the physics several times
  // slower. So Node runs these tests itself.
  experimental: { viteModuleRunner: false, nodeLoader: false },
  execArgv: ['--import', new URL('scripts/load-typescript.js', import.meta.url).href],
};

export default defineConfig({
  plugins: [assemblyScript()],
  test: {
    setupFiles: ['src/core/testing/seed-properties.ts'],
    // The tests in e2e/ spend much of their time waiting.
    maxWorkers: 2 * availableParallelism() + 1,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['src/**/*.test.ts'],
          exclude: NEED_VITE,
          testTimeout: 60_000,
          ...IN_NODE,
        },
      },
      { extends: true, test: { name: 'unit-vite', include: NEED_VITE, testTimeout: 60_000 } },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          setupFiles: ['e2e/support/setup.ts'],
          unstubEnvs: true,
          // Only a failure waits this long. A busy machine may need most of it.
          testTimeout: 600_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 45_000 } },
          ...IN_NODE,
        },
      },
    ],
  },
});
