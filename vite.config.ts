import { defineConfig } from 'vite';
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
  },
  worker: { plugins: () => [noteBundledFiles()] },
  plugins: [noteBundledFiles(), pageLicences()],
});
