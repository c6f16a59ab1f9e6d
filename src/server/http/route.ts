import { refuse, type Refusal } from '../../core/result.ts';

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
  /** The JSON of a POST. */
  readonly body: unknown;
  /** The caller's network address. */
  readonly address: string;
  readonly isFromThisMachine: boolean;
};

export type HttpAnswer = {
  readonly status: number;
  readonly type: string;
  readonly body: string;
  readonly headers?: Readonly<Record<string, string>>;
};

/** A refusal with its HTTP status. A page tries again after 429 and 503. */
export type Denial = Refusal & { readonly status: number };
export type RouteVerdict<T> = { readonly ok: true; readonly value: T } | Denial;

export const grant = <T>(value: T): RouteVerdict<T> => ({ ok: true, value });
export const deny = (status: number, why: string): Denial => ({ ...refuse(why), status });

export type HttpRoute = {
  /** GET, if absent. */
  readonly method?: 'POST';
  readonly path: RegExp;
  /** Asked before a POST is read. It gives the most bytes that this one may have, in place of the usual limit. */
  readonly admit?: (address: string) => RouteVerdict<number>;
  readonly answer: (request: RouteRequest) => HttpAnswer | Promise<HttpAnswer>;
};

export const textAnswer = (body: string): HttpAnswer => ({ status: 200, type: 'text/plain; charset=utf-8', body });

export const jsonAnswer = (value: unknown, status = 200): HttpAnswer => ({
  status,
  type: 'application/json; charset=utf-8',
  body: JSON.stringify(value),
});

export const refusalAnswer = (status: number, error: string): HttpAnswer => jsonAnswer({ ok: false, error }, status);

export const answerTo = (verdict: RouteVerdict<unknown>): HttpAnswer =>
  verdict.ok ? jsonAnswer(verdict.value) : refusalAnswer(verdict.status, verdict.why);
