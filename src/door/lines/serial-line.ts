import { once } from 'node:events';
import type { SerialPort } from 'serialport';
import { ok, refuse, type Result } from '../../core/result.ts';
import { errorMessage } from '../../host/system-error.ts';
import { StreamLine } from './stream-line.ts';

const WATCH_MS = 500;

type Signals = { readonly cts: boolean; readonly dcd: boolean };

/** A device with no modem signals, such as a pseudo-terminal, has none up. Undefined once the device has gone. */
function signalsOf(port: SerialPort): Promise<Signals | undefined> {
  return new Promise((answer) =>
    port.get((error, signals: Signals = { cts: false, dcd: false }) =>
      answer(error && /Input\/output error|not open/i.test(error.message) ? undefined : signals),
    ),
  );
}

class SerialLine extends StreamLine {
  readonly #port: SerialPort;
  readonly #watch: NodeJS.Timeout;

  /** A cable with no carrier wire never shows one, so only a carrier that was there can be lost. */
  constructor(port: SerialPort, hadCarrier: boolean) {
    super(port, port);
    this.#port = port;
    // The driver tells of neither: it reads a device that has gone as one that is silent.
    const check = async (): Promise<void> => {
      const signals = await signalsOf(port);
      if (!signals || (hadCarrier && !signals.dcd)) this.hangUp();
    };
    this.#watch = setInterval(() => void check(), WATCH_MS);
  }

  protected restore(): void {
    clearInterval(this.#watch);
    if (this.#port.isOpen) this.#port.close();
  }
}

async function open(Port: typeof SerialPort, path: string, baudRate: number, rtscts: boolean): Promise<SerialPort> {
  // The BBS has the port open too, and must still have its caller when the door closes it.
  const port = new Port({ path, baudRate, rtscts, lock: false, hupcl: false });
  await once(port, 'open');
  return port;
}

export async function openSerial(path: string, baud: number): Promise<Result<StreamLine>> {
  const driver = await import('serialport').catch(() => undefined);
  if (!driver) return refuse('--serial needs the optional package serialport. Install Coverdisk with it.');
  try {
    const port = await open(driver.SerialPort, path, baud, false);
    const signals = await signalsOf(port);
    if (!signals?.cts) return ok(new SerialLine(port, signals?.dcd === true));
    // A modem paces a faster port by CTS. On a cable without that wire, waiting for it would stop all output.
    const paced = await open(driver.SerialPort, path, baud, true);
    port.close();
    return ok(new SerialLine(paced, signals.dcd));
  } catch (error) {
    const cause = errorMessage(error).replace(/^Error:? |,? cannot open .*/gi, '');
    return refuse(`The serial device ${path} cannot be opened: ${cause}. Check --serial and --baud.`);
  }
}
