// Gathers the licence of every package that a build has taken code or a font from.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const RULE = '='.repeat(80);

/**
 * @param {string} file
 * @returns {string[]} The folder of the package that holds it, if one does.
 */
const packageOf = (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.slice(0, 1) ?? [];

/**
 * Some packages have their licence at the end of the README, and some only name it.
 * @param {string} folder
 * @returns {string | undefined}
 */
function textIn(folder) {
  const read = (/** @type {RegExp} */ pattern) =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(join(folder, name), 'utf8').trim())
      .join('\n\n');
  return read(/^(licen[cs]e|copying|notice)/i) || /^Copyright [^]*Permission [^]*/m.exec(read(/^readme/i))?.[0];
}

/**
 * @param {string} folder
 * @returns {string}
 */
function noticeOf(folder) {
  /** @type {unknown} */
  const json = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, license, author } =
    /** @type {{ name: string, version: string, license?: string, author?: string | { name: string } }} */ (json);
  const holder = (typeof author === 'string' ? author : author?.name) ?? `the authors of ${name}`;
  const standardMit = readFileSync('LICENSE', 'utf8').replace(/^Copyright .*/m, () => `Copyright (c) ${holder}`);
  const text = textIn(folder) ?? (license === 'MIT' ? standardMit.trim() : undefined);
  if (!text) throw new Error(`${name} is bundled, but has no licence text to ship with it.`);
  // Vite's file goes on to its own dependencies, of which the page has nothing.
  const [own] = text.split('# Licenses of bundled dependencies');
  return `${RULE}\n${name} ${version}${license ? ` (${license})` : ''}\n${RULE}\n\n${own?.trim()}\n`;
}

/**
 * @param {Iterable<string>} files Everything that went into a bundle.
 * @param {string} [others] Words on what did not come from a package.
 * @returns {string}
 */
export function licencesOf(files, others = '') {
  const folders = [...new Set([...files].flatMap(packageOf))].filter((folder) => existsSync(folder));
  const notices = [...new Set(folders.map(noticeOf))].sort();
  const own = `Coverdisk\n\n${readFileSync('LICENSE', 'utf8')}\n${others}It includes the packages below.\n`;
  // The mark makes a browser read it as UTF-8, whatever the host says.
  return `\uFEFF${[own, ...notices].join('\n')}`;
}

/** @type {Set<string>} */
const pageFiles = new Set(['node_modules/vite']);

/**
 * For the page and for each worker, which is bundled apart.
 * @returns {import('vite').Plugin}
 */
export const noteBundledFiles = () => ({
  name: 'note-bundled-files',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      const sources = file.type === 'chunk' ? file.moduleIds : file.originalFileNames;
      for (const source of sources) pageFiles.add(source.replace(/^(\.\.\/)+/, ''));
    }
  },
});

const COURT_FIGURES = `The court figures are from Adrian Kennard's playing cards, which are in the public domain under CC0 1.0:
https://creativecommons.org/publicdomain/zero/1.0/

`;

/** @returns {import('vite').Plugin} */
export const pageLicences = () => ({
  name: 'page-licences',
  generateBundle: {
    order: 'post',
    handler() {
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licencesOf(pageFiles, COURT_FIGURES) });
    },
  },
});
