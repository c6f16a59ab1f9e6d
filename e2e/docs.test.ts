// The manual's links lead somewhere.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ParserOptions } from 'prettier';
import { parsers } from 'prettier/plugins/markdown';
import { expect, test } from 'vitest';

type Node = { readonly type: string; readonly value?: string; readonly url?: string; readonly children?: Node[] };

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const within = (node: Node): Node[] => [node, ...(node.children ?? []).flatMap(within)];
const textOf = (node: Node): string => node.value ?? (node.children ?? []).map(textOf).join('');
const nodesOf = async (page: string) => within(await parsers.markdown.parse(read(page), {} as ParserOptions));

function addressesIn({ type, value, url }: Node): string[] {
  if (type === 'html') return [...value!.matchAll(/\b(?:href|src)="([^"]*)"/g)].map(([, address]) => address!);
  return url === undefined ? [] : [url];
}

/** As GitHub makes them: a heading that comes again gets a number. */
async function anchorsOf(page: string) {
  const slugs = (await nodesOf(page))
    .filter(({ type }) => type === 'heading')
    .map((heading) =>
      textOf(heading)
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

test.for(PAGES)('each relative link and anchor in %s resolves', async (page) => {
  const relative = (await nodesOf(page)).flatMap(addressesIn).filter((address) => !/^[a-z]+:/.test(address));
  const broken: string[] = [];
  for (const address of new Set(relative)) {
    const [path, anchor] = address.split('#').map(decodeURIComponent);
    const target = path ? join(dirname(page), path) : page;
    const isThere = existsSync(join(ROOT, target)) && (!anchor || (await anchorsOf(target)).includes(anchor));
    if (!isThere) broken.push(address);
  }
  expect(broken).toEqual([]);
});
