// Where a server's caller is, and where each key leads. Nothing here draws or keeps time.
import { ok, type Result } from '../../core/result.ts';
import type { DrawMode } from '../../games/patience/variant.ts';
import type { Look } from '../ansi/charset.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { Key } from '../ansi/keys.ts';
import type { DealtGame } from '../patience/play.ts';
import { Navigation } from '../call/navigation.ts';
import type { Account, DailyOption, TablePage } from './account.ts';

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

export type MenuHost = {
  readonly look: Look;
  readonly longestName: number;
  /** Without one, the caller is asked for it. */
  readonly name: string | undefined;
  readonly signIn: (name: string, onChange: () => void) => Promise<Result<Account>>;
};

export type TablesPlace = { readonly at: 'tables'; readonly tab: number; readonly page: number };
export type DailyPlace = { readonly at: 'daily'; readonly game: TerminalGame; readonly option: DailyOption };
type SignedInPlace = { readonly at: 'menu' } | { readonly at: 'name' } | DailyPlace | TablesPlace;

export const TABLES_KEY = 'T';
export const NAME_KEY = 'N';
export const GAME_KEYS: Readonly<Record<TerminalGame, Key>> = { peanuts: '1', '13out': '2' };
export const DAILY_KEYS: Readonly<Record<TerminalGame, Key>> = { peanuts: '3', '13out': '4' };

const LEAVING_KEYS: readonly Key[] = ['Q', 'interrupt', 'escape', 'backspace'];

const gameFor = (keys: Readonly<Record<TerminalGame, Key>>, key: Key): TerminalGame | undefined =>
  (Object.keys(keys) as TerminalGame[]).find((game) => keys[game] === key);

export class Menu {
  look: Look;
  /** Undefined while the caller types a name. */
  account: Account | undefined;
  typedName = '';
  place: SignedInPlace = { at: 'menu' };
  /** A game or the options, on the door's own screens. It covers the place once it has something to show. */
  navigation: Navigation | undefined;
  /** Why the last key had no effect. */
  refusal: string | undefined;
  hasLeft = false;
  /** While the server looks the caller up. */
  signingIn: Promise<void> | undefined;
  readonly reader: TableReader;
  readonly host: MenuHost;
  readonly #onChange: () => void;
  #draw: DrawMode | undefined;

  /** `onChange` hears of what happens without a key. */
  constructor(host: MenuHost, onChange: () => void) {
    this.host = host;
    this.#onChange = onChange;
    this.look = host.look;
    this.reader = new TableReader(onChange);
    if (host.name !== undefined) this.signingIn = this.#signIn(host.name).then(onChange);
  }

  /** Settles when the key has had its whole effect. */
  async press(key: Key, text: string): Promise<void> {
    if (this.signingIn) await this.signingIn;
    if (this.hasLeft) return;
    const { account, navigation, place } = this;
    this.refusal = undefined;
    if (!account) await this.#type(key, text);
    else if (place.at === 'name') await this.#rename(account, key, text);
    else if (navigation) await this.#pressIn(navigation, key);
    else if (place.at === 'menu') await this.#choose(account, key);
    else if (LEAVING_KEYS.includes(key)) this.place = { at: 'menu' };
    else if (place.at === 'tables') this.#leaf(account, place, key);
    else if (key === 'enter') await this.#open(place.game, 'enter', place.option.deal);
  }

  /** Gives up any game in play. */
  leave(): void {
    this.navigation?.leave('gone');
    this.navigation = undefined;
    this.hasLeft = true;
  }

  async #signIn(name: string): Promise<void> {
    const account = await this.host.signIn(name, this.#onChange);
    this.signingIn = undefined;
    this.account = account.ok ? account.value : undefined;
    this.refusal = account.ok ? account.value.note : account.why;
    this.typedName = '';
  }

  async #type(key: Key, text: string): Promise<void> {
    if (key === 'enter') await this.#signIn(this.typedName);
    else if (key === 'interrupt') this.leave();
    else this.#edit(key, text);
  }

  async #rename({ rename }: Account, key: Key, text: string): Promise<void> {
    if (key !== 'enter' && key !== 'escape' && key !== 'interrupt') return this.#edit(key, text);
    const renamed = key === 'enter' && this.typedName !== '' ? await rename?.(this.typedName) : undefined;
    if (renamed?.ok === false) this.refusal = renamed.why;
    else [this.place, this.typedName] = [{ at: 'menu' }, ''];
  }

  #edit(key: Key, text: string): void {
    const letters = [...this.typedName];
    if (key === 'backspace') this.typedName = letters.slice(0, -1).join('');
    else this.typedName = [...letters, ...text].slice(0, this.host.longestName).join('');
  }

  async #choose(account: Account, key: Key): Promise<void> {
    const [game, daily] = [gameFor(GAME_KEYS, key), gameFor(DAILY_KEYS, key)];
    if (game) await this.#open(game, 'enter', (draw) => Promise.resolve(ok(account.deal(game, draw))));
    else if (daily) {
      this.place = { at: 'daily', game: daily, option: await account.dailyOption(daily) };
      this.reader.show(account.dailyPage);
    } else if (key === TABLES_KEY) this.#turnTo(account, 0, 0);
    else if (key === NAME_KEY && account.rename) this.place = { at: 'name' };
    // 13 Out's options are Peanuts' and the draw mode.
    else if (key === 'O') await this.#open('13out', key);
    else if (key === 'Q' || key === 'interrupt') this.leave();
  }

  /** A tab's own key turns its pages too. */
  #leaf(account: Account, { tab, page }: TablesPlace, key: Key): void {
    const picked = key === ' ' ? tab : Number(key) - 1;
    const pages = account.tabs[picked]?.pages;
    if (pages) this.#turnTo(account, picked, picked === tab ? (page + 1) % pages.length : 0);
  }

  #turnTo(account: Account, tab: number, page: number): void {
    this.place = { at: 'tables', tab, page };
    this.reader.show(account.tabs[tab]!.pages[page]!);
  }

  /** `key` is pressed at the door's opening, which a caller from the menu never sees. */
  #open(game: TerminalGame, key: Key, deal?: (draw: DrawMode) => Promise<Result<DealtGame>>): Promise<void> {
    this.navigation = new Navigation(
      {
        game,
        look: this.look,
        draw: this.#draw,
        keepLook: (look) => (this.look = look),
        keepDraw: (draw) => (this.#draw = draw),
        deal: async (draw) => {
          this.#onChange();
          const dealt = await deal?.(draw);
          if (dealt?.ok) return dealt.value;
          this.refusal = dealt?.why;
          return undefined;
        },
      },
      this.#onChange,
    );
    return this.#pressIn(this.navigation, key);
  }

  async #pressIn(navigation: Navigation, key: Key): Promise<void> {
    await navigation.press(key);
    if (navigation.place === 'table' || navigation.page) return;
    this.navigation = undefined;
    this.place = { at: 'menu' };
  }
}
