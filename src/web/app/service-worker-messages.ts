/** What a page may ask of the service worker. */
export type ServiceWorkerMessage = 'take-over' | 'drop-old-versions';
