import type { TablePage } from './account.ts';

/** Fetches the page that a caller looks at. One who leafs through many has only one question on its way. */
export class TableReader {
  /** Undefined while they are on their way. */
  tables: Awaited<ReturnType<TablePage['read']>> | undefined;
  readonly #onChange: () => void;
  #wanted: TablePage | undefined;
  #isReading = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  show(page: TablePage): void {
    this.#wanted = page;
    this.tables = undefined;
    if (!this.#isReading) void this.#read();
  }

  async #read(): Promise<void> {
    this.#isReading = true;
    while (this.#wanted) {
      const page = this.#wanted;
      this.#wanted = undefined;
      const tables = await page.read();
      if (this.#wanted === undefined) this.tables = tables;
    }
    this.#isReading = false;
    this.#onChange();
  }
}
