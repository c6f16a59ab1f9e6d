/** What a page may ask of the service worker. */
export type WorkerOrder = 'take-over' | 'drop-old-versions';
