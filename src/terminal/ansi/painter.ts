import { encode, type Charset } from './charset.ts';
import type { Line } from '../call/line.ts';
import { Pen } from './pen.ts';
import type { Screen } from './screen.ts';

export type Frame = { readonly screen: Screen; readonly charset: Charset };

/** Keeps one terminal showing a frame that changes. While there is no frame, the terminal is left alone. */
export class Painter {
  readonly #line: Pick<Line, 'write'>;
  readonly #frame: () => Frame | undefined;
  readonly #pen = new Pen();
  #charset: Charset = 'ascii';
  #isSending = false;
  #hasFinished = false;

  constructor(line: Pick<Line, 'write'>, frame: () => Frame | undefined) {
    this.#line = line;
    this.#frame = frame;
  }

  /** Only one frame is ever on its way, so a slow line skips to the latest and output never piles up. */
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

  /** Gives the terminal back for good. The last frame is wasted on someone who has hung up. */
  finish({ hasHungUp }: { readonly hasHungUp: boolean }): void {
    if (this.#hasFinished) return;
    this.#hasFinished = true;
    void this.#send((hasHungUp ? '' : this.#changes()) + this.#pen.lift());
  }

  #changes(): string {
    const frame = this.#frame();
    if (!frame) return '';
    if (frame.charset !== this.#charset) this.#pen.forget();
    this.#charset = frame.charset;
    return this.#pen.paint(frame.screen);
  }

  #send(text: string): Promise<void> {
    return this.#line.write(encode(text, this.#charset));
  }
}
