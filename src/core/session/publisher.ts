/** Holds a session's latest snapshot, and tells listeners of each new one. Its owner publishes the first at once. */
export class Publisher<Snapshot> {
  readonly #listeners = new Set<(snapshot: Snapshot) => void>();
  #latest: Snapshot | undefined;

  snapshot(): Snapshot {
    return this.#latest!;
  }

  /** Gives the function that stops the calls. */
  subscribe(listener: (snapshot: Snapshot) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  publish(snapshot: Snapshot): void {
    this.#latest = snapshot;
    for (const listener of this.#listeners) listener(snapshot);
  }

  close(): void {
    this.#listeners.clear();
  }
}
