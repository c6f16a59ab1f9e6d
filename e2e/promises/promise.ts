// The samples that every later version must open or match: see docs/reference/compatibility.md.
// Fixtures are only ever added. If a test here fails, mend the product, and never the fixture.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { scratchFolder } from '../../src/host/testing/scratch-folder.ts';

export const fixture = (path: string) => fileURLToPath(new URL(`./fixtures/${path}`, import.meta.url));

const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

/** A fixture's folder for a test to use, since opening it may migrate it. */
export function copyOf(folder: string, to = scratchFolder().path) {
  cpSync(fixture(folder), to, { recursive: true });
  return to;
}

export async function answerOf(url: string) {
  const answer = await fetch(url);
  const type = answer.headers.get('content-type')?.split(';')[0];
  const text = await answer.text();
  return { status: answer.status, type, body: type === 'application/json' ? JSON.parse(text) : text };
}

/** For fields whose values may change, such as a time or a sentence: only their types are promised. */
export const withTypesOf = (fields: string[], output: Record<string, unknown>) =>
  Object.fromEntries(
    Object.entries(output).map(([name, value]) => [name, fields.includes(name) ? `(${kindOf(value)})` : value]),
  );

const kindOf = (value: unknown): string => (Array.isArray(value) ? `list of ${kindOf(value[0])}` : typeof value);

/** A line for each entry, so that a long sample stays short enough to read. */
function inLines(sample: object) {
  const lines = Object.entries(sample).map(([name, value]) => `  ${JSON.stringify(name)}: ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/**
 * `output` must hold all that each `fixtures/output/NAME.N.json` holds. Objects may gain fields, but a list must keep its
 * length, so give a list that may grow as an object. With ADD_PROMISES=1, new output is written as the next sample.
 */
export function expectAsPromised(name: string, output: Record<string, unknown>) {
  const folder = fixture('output');
  mkdirSync(folder, { recursive: true });
  const files = readdirSync(folder).filter((file) => file.replace(/\.\d+\.json$/, '') === name);
  const samples = files.map((file) => readJson(join(folder, file)));
  const today = JSON.parse(JSON.stringify(output));
  for (const [at, sample] of samples.entries()) expect(today, `A break of ${files[at]}`).toMatchObject(sample);

  if (process.env.ADD_PROMISES !== '1') {
    expect(files, `"${name}" has no sample. Run this test once with ADD_PROMISES=1.`).not.toEqual([]);
  } else if (!samples.some((sample) => isDeepStrictEqual(sample, today))) {
    writeFileSync(join(folder, `${name}.${files.length + 1}.json`), inLines(today), { flag: 'wx' });
  }
}
