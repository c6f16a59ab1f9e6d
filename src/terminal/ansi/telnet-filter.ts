export const [SE, SB, WILL, WONT, DO, DONT, IAC] = [240, 250, 251, 252, 253, 254, 255];

/** A subnegotiation that runs on longer has lost its end, and must not swallow the caller's keys for ever. */
const LONGEST_SUBNEGOTIATION = 256;

type Reading = 'data' | 'command' | 'option' | 'subnegotiation' | 'subnegotiation-command';

type TelnetListener = {
  /** `verb` is WILL, WONT, DO or DONT. */
  readonly onOption: (verb: number, option: number) => void;
  /** The option, and then its bytes. */
  readonly onSubnegotiation: (bytes: readonly number[]) => void;
};

/** Parts telnet commands from keys, however they are split between reads. With no listener, the commands are dropped. */
export class TelnetFilter {
  readonly #listener: TelnetListener | undefined;
  #reading: Reading = 'data';
  #verb = 0;
  #held: number[] = [];

  constructor(listener?: TelnetListener) {
    this.#listener = listener;
  }

  dataIn(bytes: Uint8Array): Uint8Array {
    return bytes.filter((byte) => {
      const isData = this.#reading === (byte === IAC ? 'command' : 'data');
      this.#reading = this.#after(byte);
      return isData;
    });
  }

  #after(byte: number): Reading {
    switch (this.#reading) {
      case 'data':
        return byte === IAC ? 'command' : 'data';
      case 'command':
        this.#verb = byte;
        this.#held = [];
        if (byte === SB) return 'subnegotiation';
        return byte >= WILL && byte <= DONT ? 'option' : 'data';
      case 'option':
        this.#listener?.onOption(this.#verb, byte);
        return 'data';
      case 'subnegotiation':
        return byte === IAC ? 'subnegotiation-command' : this.#hold(byte);
      case 'subnegotiation-command':
        if (byte !== SE) return this.#hold(byte);
        this.#listener?.onSubnegotiation(this.#held);
        return 'data';
    }
  }

  #hold(byte: number): Reading {
    return this.#held.push(byte) < LONGEST_SUBNEGOTIATION ? 'subnegotiation' : 'data';
  }
}
