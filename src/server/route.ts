/** What a route knows of the server. */
export type Site = {
  /** The folder of `--dir`. */
  readonly dataFolder: string;
  /** Tells whoever runs the server about a bad file. The same sentence is told once. */
  readonly warn: (sentence: string) => void;
};

export type RouteRequest = {
  /** The pattern's groups, percent-decoded. */
  readonly parts: readonly string[];
  readonly query: URLSearchParams;
  readonly isFromThisMachine: boolean;
};

export type Answer = { readonly status: number; readonly type: string; readonly body: string };

/** A read-only address. */
export type Route = { readonly path: RegExp; readonly answer: (request: RouteRequest) => Answer | Promise<Answer> };

export const textAnswer = (body: string, status = 200): Answer => ({ status, type: 'text/plain; charset=utf-8', body });

export const jsonAnswer = (value: unknown, status = 200): Answer => ({
  status,
  type: 'application/json; charset=utf-8',
  body: JSON.stringify(value),
});

export const refusalAnswer = (status: number, error: string): Answer => jsonAnswer({ ok: false, error }, status);
