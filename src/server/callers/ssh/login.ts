// Everyone gets in. One who proves a key is known by it, and anyone else is a guest.
import ssh2, { type AuthContext, type AuthenticationType, type PublicKeyAuthContext } from 'ssh2';
import { playerKey } from '../../players.ts';

export type Login = { readonly name: string; readonly player: string | undefined };

/** Clients try them in this order. The second asks nothing, so it is the guests' way in. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];

const KEY_TYPE = /^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp(256|384|521))$/;

/** A client first asks whether a key would do, and only then signs with it. */
function judgeKey({ key, signature, blob, hashAlgo }: PublicKeyAuthContext): 'useless' | 'would-do' | Buffer {
  if (!KEY_TYPE.test(key.algo)) return 'useless';
  const parsed = ssh2.utils.parseKey(`${key.algo} ${key.data.toString('base64')}`);
  if (parsed instanceof Error) return 'useless';
  if (!signature || !blob) return 'would-do';
  // `verify` returns its errors, and an error is truthy.
  return parsed.verify(blob, signature, hashAlgo) === true ? parsed.getPublicSSH() : 'useless';
}

/** Answers one try. `onLogin` is called before the client hears that it is in. */
export function answerLogin(attempt: AuthContext, onLogin: (login: Login) => void): void {
  const admit = (player?: string): void => {
    onLogin({ name: attempt.username, player });
    attempt.accept();
  };
  // Some BBS terminals send a password unasked. It is not looked at.
  if (attempt.method === 'keyboard-interactive' || attempt.method === 'password') return admit();
  const verdict = attempt.method === 'publickey' ? judgeKey(attempt) : 'useless';
  if (verdict === 'useless') attempt.reject(METHODS);
  else if (verdict === 'would-do') attempt.accept();
  else admit(playerKey('ssh', verdict));
}
