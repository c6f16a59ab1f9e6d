import { defineConfig } from 'vite';
import { assemblyScript } from './scripts/assemblyscript.js';
import { noteBundledFiles, pageLicences } from './scripts/licences.js';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built page live in any folder of any host.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Left alone, what the games share is cut into a dozen tiny files, and a browser fetches only six at a time.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'shell', test: /src[\\/](web[\\/]shell|core)[\\/]/ }] } },
    },
  },
  worker: { plugins: () => [noteBundledFiles()] },
  plugins: [assemblyScript(), noteBundledFiles(), pageLicences()],
});
