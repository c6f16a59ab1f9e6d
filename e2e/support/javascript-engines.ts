// Runs the same code in Node, Chromium and JavaScriptCore, which is Safari's engine.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import type { TestContext } from 'vitest';
import { scratchFolder } from '../../src/host/testing/scratch-folder.ts';
import { openArcade } from './browser.ts';
import { needProgram } from './programs.ts';

/** An expression for the JSON of a module's default export. Its imports are from the repository's root. */
export function expressionFor(source: string) {
  const stdin = { contents: source, resolveDir: process.cwd(), loader: 'ts' } as const;
  const bundle = buildSync({ stdin, bundle: true, write: false, globalName: 'program' }).outputFiles[0]!.text;
  return `(() => { ${bundle}; return JSON.stringify(program.default); })()`;
}

export async function runEverywhere(context: Pick<TestContext, 'skip'>, source: string) {
  const jsc = needProgram(context, ['jsc'], 'libjavascriptcoregtk-4.0-bin');
  const expression = expressionFor(source);
  // The bare jsc has no TextDecoder. The library that reads files makes one as it loads, and the rules never use it.
  const script = scratchFolder().write(
    'program.js',
    `globalThis.TextDecoder ??= class {}; (globalThis.print ?? console.log)(${expression});`,
  );
  const run = (program: string) =>
    JSON.parse(execFileSync(program, [script], { encoding: 'utf8', maxBuffer: 2 ** 28 }));
  const { page } = await openArcade(context);
  return { node: run(process.execPath), chromium: JSON.parse(await page.evaluate<string>(expression)), jsc: run(jsc) };
}
