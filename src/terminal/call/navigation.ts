// Where a caller is in the door, and where each key leads. Nothing here draws or keeps time.
import { DRAW_MODES, type DrawMode } from '../../games/patience/variant.ts';
import { CHARSETS, type Look } from '../ansi/charset.ts';
import type { TerminalGame } from '../../games/card-games.ts';
import type { HighScores } from './high-scores.ts';
import type { Key } from '../ansi/keys.ts';
import { Play, type DealtGame } from '../patience/play.ts';
import type { Dismissal } from './time-limits.ts';

type Place = 'opening' | 'table' | 'scores' | 'closing' | 'gone';
type Page = 'help' | 'options';
type Question = 'new-game' | 'quit';

/** What a visit needs from whoever runs the door. */
export type NavigationHost = {
  /** Peanuts, if absent. */
  readonly game?: TerminalGame;
  readonly look: Look;
  /** 13 Out's draw mode: Straight 3, if absent. */
  readonly draw?: DrawMode;
  /** It gives undefined when there is no game to be had, which ends the visit. */
  readonly deal: (draw: DrawMode) => Promise<DealtGame | undefined>;
  /** Called when the caller picks another look, or another draw mode. */
  readonly keepLook: (look: Look) => void;
  readonly keepDraw?: (draw: DrawMode) => void;
  /** Without it there is no high score screen. It gives undefined when the scores cannot be read. */
  readonly highScores?: (draw: DrawMode) => Promise<HighScores | undefined>;
};

/** The key in the options for each draw mode. */
export const DRAW_KEYS: Readonly<Record<DrawMode, Key>> = { straight3: 'S', reverse3: 'R', draw1: 'D' };

const REQUESTS: Readonly<Partial<Record<Key, Page | Question | 'move-menu'>>> = {
  '?': 'help',
  O: 'options',
  M: 'move-menu',
  N: 'new-game',
  Q: 'quit',
  interrupt: 'quit',
};

export class Navigation {
  readonly game: TerminalGame;
  place: Place = 'opening';
  /** A page that covers the place for now. */
  page: Page | undefined;
  question: Question | undefined;
  play: Play | undefined;
  showsMoveMenu = false;
  look: Look;
  /** For the next deal of 13 Out. */
  draw: DrawMode;
  highScores: HighScores | 'on-their-way' | 'unreadable' = 'on-their-way';
  dismissal: Dismissal | undefined;
  readonly #host: NavigationHost;
  readonly #onChange: () => void;

  /** `onChange` hears of what happens without a key, such as a game's clock running out. */
  constructor(host: NavigationHost, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.game = host.game ?? 'peanuts';
    this.look = host.look;
    this.draw = host.draw ?? 'straight3';
  }

  get isPlaying(): boolean {
    return this.place === 'table' && this.play?.isOver === false;
  }

  get isLeaving(): boolean {
    return this.place !== 'opening' && this.place !== 'table';
  }

  /** Whose high scores to show: those of the last game, and not of one that was only picked. */
  get playedDraw(): DrawMode {
    return this.play?.table.variant.draw ?? this.draw;
  }

  /** Settles when the key has had its whole effect, so that the next one finds the table that it was meant for. */
  async press(key: Key): Promise<void> {
    if (this.page === 'options') return this.#pressInOptions(key);
    if (this.page === 'help') this.page = undefined;
    else if (this.place === 'table') await this.#pressAtTable(key);
    else if (this.isLeaving) this.passClosing();
    else if (key === 'O') this.page = 'options';
    else await this.#deal();
  }

  passClosing(): void {
    this.leave(this.place === 'scores' ? 'closing' : 'gone');
  }

  leave(place: 'scores' | 'closing' | 'gone', dismissal?: Dismissal): void {
    this.play?.close();
    this.place = place;
    this.page = undefined;
    this.dismissal ??= dismissal;
  }

  async #pressAtTable(key: Key): Promise<void> {
    const { question, play } = this;
    this.question = undefined;
    if (question) return key === 'Y' ? this.#carryOut(question) : undefined;
    if (!play) return;

    const request = REQUESTS[key];
    if (request || key === 'escape' || key === 'backspace') play.dropMove();
    if (request === 'help' || request === 'options') this.page = request;
    else if (request === 'move-menu') this.showsMoveMenu = !this.showsMoveMenu;
    else if (request && play.isOver) await this.#carryOut(request);
    else if (request) this.question = request;
    else if (!play.isOver) await play.press(key);
  }

  #pressInOptions(key: Key): void {
    const charset = CHARSETS[Number(key) - 1];
    const draw = this.game === '13out' ? DRAW_MODES.find((mode) => DRAW_KEYS[mode] === key) : undefined;
    if (charset) this.#pick({ ...this.look, charset });
    else if (key === 'C' || key === 'M') this.#pick({ ...this.look, colour: key === 'C' });
    else if (!draw) this.page = undefined;
    else {
      this.draw = draw;
      this.#host.keepDraw?.(draw);
    }
  }

  #pick(look: Look): void {
    this.look = look;
    this.#host.keepLook(look);
  }

  async #carryOut(request: Question): Promise<void> {
    this.play?.dealt.giveUp?.();
    if (request === 'new-game') return this.#deal();
    const { highScores } = this.#host;
    this.leave(highScores ? 'scores' : 'closing');
    // Not waited for: a database that is busy must not hold up a caller who wants to go.
    void highScores?.(this.playedDraw).then((scores) => {
      this.highScores = scores ?? 'unreadable';
      this.#onChange();
    });
  }

  async #deal(): Promise<void> {
    const from = this.place;
    this.play?.close();
    const dealt = await this.#host.deal(this.draw);
    // The caller may have been sent back, or hung up, while the deal was on its way.
    if (this.place !== from) return dealt?.session.close();
    if (!dealt) return this.leave('closing');
    this.place = 'table';
    this.play = new Play(dealt, () => {
      if (this.play?.isOver) this.question = undefined;
      this.#onChange();
    });
  }
}
