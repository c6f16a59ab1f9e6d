import { defineConfig, type HtmlTagDescriptor, type Plugin } from 'vite';
import { assemblyScript } from './scripts/assemblyscript.js';
import { noteBundledFiles, pageLicences } from './scripts/licences.js';

const APP = /src[\\/]web[\\/]app(\.tsx$|[\\/]live-text)/;
const SHARED = /src[\\/](web[\\/](app|audio|input|storage|ui)|core)[\\/]|web[\\/]games\.ts$|games.+info\.ts$/;
/** Neither the front page nor a card table needs these. */
const FOR_FEW_SCREENS =
  /text[\\/](decode|ini)|storage[\\/](restore|saves-file|merge-saves)|session[\\/](tick-|input-sampler)|use-canvas|rules[\\/]ticks|[\\/]animals/;
const CARD_TABLE = /web[\\/]card-table[\\/](?!daily|ghost|replay)|games[\\/](patience|peanuts|thirteen-out)/;
const CARD_GAME_STYLES = /web[\\/](peanuts|thirteen-out)[\\/](ui|door-view)[\\/].+\.css$/;
const isShared = (path: string): boolean => SHARED.test(path) && !FOR_FEW_SCREENS.test(path);

/**
 * Left alone, shared code is cut into dozens of tiny files. A browser fetches only six at a time, so each six more cost
 * a first visit a round trip. A file goes to the first group that matches it, and takes what it imports along.
 */
const CHUNKS = [
  // The styles that games share are small, and would otherwise cost each game a request.
  { name: 'front-page', test: (path: string): boolean => APP.test(path) || (isShared(path) && path.endsWith('.css')) },
  { name: 'shell', test: isShared },
  { name: 'card-table', test: (path: string): boolean => CARD_TABLE.test(path) || CARD_GAME_STYLES.test(path) },
  { name: 'peanuts', test: /web[\\/]peanuts[\\/]screen/ },
  { name: 'thirteen-out', test: /web[\\/]thirteen-out[\\/]screen/ },
];

const link = (file: string, attrs: object): HtmlTagDescriptor => ({
  tag: 'link',
  attrs: { ...attrs, href: `./${file}`, crossorigin: true },
  injectTo: 'head',
});

/** Otherwise the font and the bundler's own helpers are asked for later, and take connections that a game needs. */
const preload: Plugin = {
  name: 'preload',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle).flatMap((file) => {
      if (file.endsWith('.woff2')) return link(file, { rel: 'preload', as: 'font' });
      return file.includes('rolldown-runtime') ? link(file, { rel: 'modulepreload' }) : [];
    }),
};

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built page live in any folder of any host.
  base: './',
  // The same functions on the browser's own decoder, at a tenth of the size.
  resolve: { alias: { '@exodus/bytes/encoding-lite.js': '@exodus/bytes/encoding-browser.js' } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The disks' labels come with the front page, and leave its connections free for a game.
    assetsInlineLimit: (path) => path.endsWith('label.svg'),
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  // The search for packages that `npm run dev` starts with does not read tsconfig.json, and would look for React.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  worker: { plugins: () => [noteBundledFiles()] },
  plugins: [assemblyScript(), noteBundledFiles(), pageLicences(), preload],
});
