export type LineListener = { readonly receive: (bytes: Uint8Array) => void; readonly hangUp: () => void };

/** The way to a caller's terminal: standard I/O, a socket, a serial port or a terminal in a page. */
export interface Line {
  listen(listener: LineListener): void;
  /** Settles when the bytes have left, or can no longer leave. It never rejects: a broken line is a hang-up. */
  write(bytes: Uint8Array): Promise<void>;
}
