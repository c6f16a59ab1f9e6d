// Answers for the arcade's own files from a cache, and leaves every other request to the network. Each version has a
// cache of its own, which stays while other tabs are open: a game in one of them may yet ask for an old file.
import type { ServiceWorkerMessage } from './app/service-worker-messages.ts';

type LastingEvent = { waitUntil(work: Promise<unknown>): void };
type Events = {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { readonly data: ServiceWorkerMessage };
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
};

/** TypeScript's own types for a worker cannot share a project with those for the page. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<readonly unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
};

/** The build puts in the names of the page's files, and a hash of them all. */
declare const BUILD: { readonly names: readonly string[]; readonly version: string };

const PAGE = 'index.html';
const HASHED_FOLDER = 'assets/';
const NAMES = new Set(BUILD.names);

const { scope } = self.registration;
/** One host may have an arcade in each of several folders. */
const CACHE_FAMILY = `coverdisk ${scope} `;
const cacheName = CACHE_FAMILY + BUILD.version;

/** A host in the middle of an upload may answer with its front page, or with last week's. Neither may be kept. */
async function isGenuine(name: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (name !== PAGE) return !response.headers.get('content-type')?.includes('text/html');
  const named = (await response.clone().text()).match(/(?<="\.\/)assets\/[^"]+/g);
  return named?.every((asset) => NAMES.has(asset)) ?? false;
}

async function download(name: string): Promise<Response> {
  const isHashed = name.startsWith(HASHED_FOLDER);
  const kept = isHashed && (await caches.match(scope + name, { ignoreVary: true }));
  if (kept) return kept;
  for (const cache of isHashed ? (['default', 'reload'] as const) : (['reload'] as const)) {
    const response = await fetch(scope + name, { cache, priority: 'low' });
    // The copy forgets any redirect, which a browser would refuse as the answer to a visit.
    if (await isGenuine(name, response)) return new Response(response.body, response);
  }
  throw new Error(`The host did not send ${name}.`);
}

/** One file at a time, so that a game that is loading meanwhile has most of the line. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const name of NAMES) await cache.put(scope + name, await download(name));
}

async function dropOldVersions(): Promise<void> {
  const { installing, waiting } = self.registration;
  if (installing || waiting || (await self.clients.matchAll()).length > 1) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_FAMILY) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function answer(name: string, request: Request): Promise<Response> {
  const where = name.startsWith(HASHED_FOLDER) ? {} : { cacheName };
  const kept = await caches.match(scope + name, { ...where, ignoreVary: true }).catch(() => undefined);
  return kept ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(fillCache()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === 'take-over' ? self.skipWaiting() : dropOldVersions()),
);
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  if (NAMES.has(name) || name.startsWith(HASHED_FOLDER)) event.respondWith(answer(name, event.request));
});
