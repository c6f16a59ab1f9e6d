import { encode, type Charset } from './charset.ts';
import type { Line } from '../call/line.ts';
import { AnsiPen } from './pen.ts';
import type { Screen } from './screen.ts';

export type EncodedScreen = { readonly screen: Screen; readonly charset: Charset };

/** Keeps one terminal showing a screen that changes. While there is no screen, the terminal is left alone. */
export class ScreenPainter {
  readonly #line: Pick<Line, 'write'>;
  readonly #encodedScreen: () => EncodedScreen | undefined;
  readonly #pen = new AnsiPen();
  #charset: Charset = 'ascii';
  #isSending = false;
  #hasFinished = false;

  constructor(line: Pick<Line, 'write'>, encodedScreen: () => EncodedScreen | undefined) {
    this.#line = line;
    this.#encodedScreen = encodedScreen;
  }

  /** Only one screen is ever on its way, so a slow line skips to the latest and output never piles up. */
  paint(): void {
    if (this.#isSending || this.#hasFinished) return;
    const changes = this.#changes();
    if (changes === '') return;
    this.#isSending = true;
    void this.#send(changes).then(() => {
      this.#isSending = false;
      this.paint();
    });
  }

  /** Makes the next paint a whole one, whatever the terminal now shows. */
  forget(): void {
    this.#pen.forget();
  }

  /** Gives the cursor and the colours back, until the next paint. */
  lift(): Promise<void> {
    const text = this.#pen.lift();
    this.#pen.forget();
    return this.#send(text);
  }

  /** Gives the terminal back for good. The last screen is wasted on someone who has hung up. */
  finish({ hasHungUp }: { readonly hasHungUp: boolean }): void {
    if (this.#hasFinished) return;
    this.#hasFinished = true;
    void this.#send((hasHungUp ? '' : this.#changes()) + this.#pen.lift());
  }

  #changes(): string {
    const encodedScreen = this.#encodedScreen();
    if (!encodedScreen) return '';
    if (encodedScreen.charset !== this.#charset) this.#pen.forget();
    this.#charset = encodedScreen.charset;
    return this.#pen.paint(encodedScreen.screen);
  }

  #send(text: string): Promise<void> {
    return this.#line.write(encode(text, this.#charset));
  }
}
