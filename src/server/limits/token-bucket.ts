/** A token bucket: `perSecond` on average, and up to `most` at once. */
export class TokenBucket {
  readonly #perSecond: number;
  readonly #most: number;
  #left: number;
  #countedAt: number | undefined;

  constructor(perSecond: number, most: number) {
    this.#perSecond = perSecond;
    this.#most = this.#left = most;
  }

  /** False, and nothing is spent, if there is not that much. `now` is in milliseconds. */
  spend(amount: number, now: number): boolean {
    const earned = ((now - (this.#countedAt ?? now)) * this.#perSecond) / 1000;
    this.#countedAt = now;
    this.#left = Math.min(this.#most, this.#left + earned);
    if (amount > this.#left) return false;
    this.#left -= amount;
    return true;
  }
}
