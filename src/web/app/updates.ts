// The page's side of playing offline: when the arcade is cached, and when a new version is taken.
import { signal, type ReadonlySignal } from '@preact/signals';
import { ask } from '../ui/question.tsx';
import { route } from './route.ts';
import { safeStore, storage } from '../storage/storage.ts';
import type { ServiceWorkerMessage } from './service-worker-messages.ts';

/** The cache is filled only after this long on one screen, so that it never holds up what the player is waiting for. */
const SETTLING_MS = 5000;
const WORKER = 'service-worker.js';

const LOSE_CHANGES = {
  title: 'Reload the page?',
  text: "This browser's storage is full or blocked, so your latest changes would be lost. You can export them first, under “Your saves” on the front page.",
  yes: 'Reload',
  no: 'Not now',
};

/** Plain HTTP has no service workers, and a browser that blocks storage may throw at the very name. */
function findWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

const workers = findWorkers();
const isNewerReady = signal(false);
const isCached = signal(false);
let isTouched = false;

export const hasUpdate: ReadonlySignal<boolean> = isNewerReady;
export const worksOffline: ReadonlySignal<boolean> = isCached;

const tell = (worker: ServiceWorker | null, order: ServiceWorkerMessage): void => worker?.postMessage(order);

/** Only such a page holds nothing that a reload could lose. */
const isIdleOnFrontPage = (): boolean => !isTouched && route.peek().visit === 0 && route.peek().path === '';

/** Another site on this host may have a worker whose scope takes in this folder. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await workers?.getRegistration();
  return registration?.scope === new URL('.', location.href).href ? registration : undefined;
}

async function leavesState(worker: ServiceWorker, state: ServiceWorkerState): Promise<void> {
  while (worker.state === state) await new Promise((go) => worker.addEventListener('statechange', go, { once: true }));
}

async function takeOver({ waiting }: ServiceWorkerRegistration): Promise<void> {
  if (!waiting) return;
  tell(waiting, 'take-over');
  await leavesState(waiting, 'installed');
}

const isHostUp = (): Promise<boolean> =>
  fetch(WORKER, { cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

async function fetchNewest(registration: ServiceWorkerRegistration): Promise<void> {
  // With no connection, a version that is already waiting is the newest there is.
  await registration.update().catch(() => undefined);
  const { installing } = registration;
  if (installing) await leavesState(installing, 'installing');
  // The new version could not be cached. Without a worker, the reload at least gets it from the host, if that is up.
  if (installing?.state === 'redundant' && (await isHostUp())) await registration.unregister();
  else await takeOver(registration);
}

async function mayReload(): Promise<boolean> {
  storage.saveAgain();
  return safeStore.heldKeys.length === 0 || ask(LOSE_CHANGES);
}

/** Reloads this tab at the same address. A plain reload would bring back the cached version. */
export async function reloadWithNewestVersion(): Promise<void> {
  if (!(await mayReload())) return;
  const registration = await ownRegistration().catch(() => undefined);
  if (registration) await fetchNewest(registration);
  location.reload();
}

async function offerWaiting(registration: ServiceWorkerRegistration): Promise<void> {
  if (registration.installing) await leavesState(registration.installing, 'installing');
  // The very first version waits for a moment too, but it replaces nothing.
  if (!registration.waiting || !registration.active) return;
  if (isIdleOnFrontPage()) await takeOver(registration);
  if (isIdleOnFrontPage()) location.reload();
  else isNewerReady.value = true;
}

function settled(): Promise<void> {
  return new Promise((done) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = route.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        stop();
        done();
      }, SETTLING_MS);
    });
  });
}

async function register(container: ServiceWorkerContainer): Promise<void> {
  const known = await ownRegistration();
  isCached.value = Boolean(known?.active);
  container.addEventListener('controllerchange', () => {
    // Another tab has taken a new version. This one plays on with its own files, which the worker keeps.
    if (isCached.peek()) isNewerReady.value = true;
    isCached.value = true;
  });
  if (!known?.active) await settled();
  const registration = known?.active ? known : await container.register(WORKER);

  const lookForUpdate = (): void => void (document.hidden || registration.update().catch(() => undefined));
  registration.addEventListener('updatefound', () => void offerWaiting(registration));
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', lookForUpdate);
  if (known?.active) lookForUpdate();
  tell(registration.active, 'drop-old-versions');
  await offerWaiting(registration);
}

/** Caches the arcade where the browser allows it. Where it does not, the page works as any other does. */
export function keepOffline(): void {
  for (const touch of ['pointerdown', 'keydown']) addEventListener(touch, () => (isTouched = true), { capture: true });
  if (workers) register(workers).catch(() => undefined);
}
