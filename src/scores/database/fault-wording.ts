// What a host is told when the score database fails.
import { explain, refuse, type Refusal } from '../../core/result.ts';
import { errorCode, errorMessage } from '../../host/system-error.ts';
import { nameOfDatabase } from './location.ts';

const NETWORK_FAULTS: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'nothing listens there',
  ECONNRESET: 'the connection was cut',
  ENOTFOUND: 'there is no such host',
};

/** The drivers' messages that would leave a reader guessing. */
const PLAIN_WORDS: readonly (readonly [RegExp, string])[] = [
  [/Unable to open/, 'it cannot be opened or made, so check its folder'],
  [/password must be a/, 'it wants a password, in the URL or in PGPASSWORD'],
];

export function faultOf(error: unknown, location: string): Refusal {
  const [message = ''] = errorMessage(error).split('\n');
  const code = errorCode(error) ?? '';
  const cause = PLAIN_WORDS.find(([sign]) => sign.test(message))?.[1] ?? NETWORK_FAULTS[code] ?? (message || code);
  return refuse(explain(refuse(`The score database cannot be used: ${cause}.`), nameOfDatabase(location)));
}
