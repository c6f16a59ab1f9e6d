import type { TablePage } from './account.ts';

/** Fetches the page that a caller looks at. One who leafs through many has only one question on its way. */
export class TableReader {
  /** Undefined while they are on their way. */
  tables: Awaited<ReturnType<TablePage['read']>> | undefined;
  readonly #onChange: () => void;
  #asked = 0;
  #reading = Promise.resolve();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  show(page: TablePage): void {
    const turn = ++this.#asked;
    this.tables = undefined;
    this.#reading = this.#reading.then(async () => {
      const tables = turn === this.#asked && (await page.read());
      if (!tables || turn !== this.#asked) return;
      this.tables = tables;
      this.#onChange();
    });
  }
}
