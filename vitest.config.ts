import { defineConfig } from 'vitest/config';
import { assemblyScript } from './scripts/assemblyscript.js';

export default defineConfig({
  plugins: [assemblyScript()],
  test: {
    setupFiles: ['src/core/testing/seed-properties.ts'],
    // The default leaves a core idle, and the tests in e2e/ spend much of their time waiting.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'], testTimeout: 30_000 } },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
