import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { noteBundledFiles, pageLicences } from './scripts/licences.js';

const INK = '#12131c';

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
  plugins: [
    noteBundledFiles(),
    pageLicences(),
    VitePWA({
      // Workbox's own worker drops the old version's files at once, from under a game in another tab.
      strategies: 'injectManifest',
      srcDir: '.',
      filename: 'service-worker.ts',
      injectManifest: {
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
        globPatterns: ['**/*'],
        globIgnores: ['manifest.webmanifest'],
        rollupFormat: 'iife',
      },
      injectRegister: false,
      includeManifestIcons: false,
      manifest: {
        name: 'Coverdisk',
        short_name: 'Coverdisk',
        description: 'Four shareware games brought back whole: Peanuts!, 13 Out, PC 8 Ball Pool and Sheep.',
        categories: ['games'],
        theme_color: INK,
        background_color: INK,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
        shortcuts: [
          { name: 'Peanuts!', url: './#/peanuts' },
          { name: '13 Out', url: './#/13out' },
          { name: 'PC 8 Ball Pool', url: './#/8ball' },
          { name: 'Sheep', url: './#/sheep' },
        ],
      },
    }),
  ],
});
