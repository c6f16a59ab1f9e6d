import { defineConfig } from 'vite';
import { assemblyScript } from './scripts/assemblyscript.js';
import { noteBundledFiles, pageLicences } from './scripts/licences.js';

/**
 * Left alone, shared code is cut into dozens of tiny files. A browser fetches only six at a time, so each six more cost
 * a first visit a round trip. A file goes to the first group that matches it, and takes what it imports along.
 */
const CHUNKS = [
  { name: 'shell', test: /src[\\/](web[\\/]shell|core)[\\/]/ },
  { name: 'card-table', test: /web[\\/]card-table[\\/](?!ranked|watching)|games[\\/](patience|peanuts|thirteen-out)/ },
  { name: 'peanuts', test: /web[\\/]peanuts[\\/]screen/ },
  { name: 'thirteen-out', test: /web[\\/]thirteen-out[\\/]screen/ },
];

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built page live in any folder of any host.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The disks' labels come with the front page, and leave its connections free for a game.
    assetsInlineLimit: (path) => path.endsWith('label.svg'),
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  worker: { plugins: () => [noteBundledFiles()] },
  plugins: [assemblyScript(), noteBundledFiles(), pageLicences()],
});
