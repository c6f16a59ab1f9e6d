import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { parseWith } from '../../../core/parse.ts';
import { ok, refuse, type Result } from '../../../core/result.ts';
import { LINK_LIFE_MS, linkCodeSchema } from '../../../protocol/device-link.ts';
import { CODE_LENGTH } from '../../../protocol/rooms/code.ts';
import { dropQuery, route } from '../../app/route.ts';
import { QrCode, useNetworkAddress } from '../../online/invitation.tsx';
import '../../online/room.css';
import { Dialog } from '../../ui/dialog.tsx';
import { collectSaves, linkWith, offerLink } from './device-link.ts';
import './link-dialog.css';

const ASK_EVERY_MS = 2000;

const OWN_CODE = refuse('That is this device’s own code. Type it on the other one.');
const RUN_OUT = refuse('That code has run out.');

const spelled = (code: string): string => `${code.slice(0, CODE_LENGTH)}-${code.slice(CODE_LENGTH)}`;

type Outcome = Result<string> | undefined;

function Status({ outcome }: { readonly outcome: Outcome }): VNode {
  return (
    <p class={outcome?.ok === false ? 'link-status room-fault' : 'link-status'} role="status">
      {outcome && (outcome.ok ? outcome.value : outcome.why)}
    </p>
  );
}

/** `onEnd` hears that the code has been used, or has run out. */
function ShownCode({ code, onEnd }: { readonly code: string; readonly onEnd: (outcome: Outcome) => void }): VNode {
  const address = useNetworkAddress();
  useEffect(() => {
    // By the date, since a phone stops the timers of a page that is out of sight.
    const endsAt = Date.now() + LINK_LIFE_MS;
    const timer = setInterval(() => {
      void collectSaves().then((news) => {
        if (!news.ok) onEnd(news);
        else if (news.value !== undefined) onEnd(ok(news.value));
        else if (Date.now() >= endsAt) onEnd(RUN_OUT);
      });
    }, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [code]);
  return (
    <>
      <div class="room-signs link-signs">
        <p>
          Code <strong class="room-code">{spelled(code)}</strong>
        </p>
        {address && <QrCode text={new URL(`#/?link=${code}`, address).href} />}
      </div>
      <p class="field-note">
        {address ? 'Scan it, or type' : 'Type'} it under “Link a device” on the other device. It works once, for ten
        minutes. Show it to nobody else: whoever uses it can play as you.
      </p>
      {address === null && (
        <p class="field-note">
          Other devices can reach this server only if it is started with <code>--lan</code>.
        </p>
      )}
    </>
  );
}

/** Runs one action at a time, and keeps what it said. */
function useAction(): [Outcome, (action: () => Promise<Outcome>) => void, (outcome: Outcome) => void] {
  const [outcome, setOutcome] = useState<Outcome>();
  const isBusy = useRef(false);
  function run(action: () => Promise<Outcome>): void {
    if (isBusy.current) return;
    isBusy.current = true;
    setOutcome(ok('One moment…'));
    void action()
      .then(setOutcome)
      .finally(() => (isBusy.current = false));
  }
  return [outcome, run, setOutcome];
}

export function LinkDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const id = useId();
  // A scanned code is only filled in. A link from a stranger must not be able to take this player over by itself.
  const [typed, setTyped] = useState(() => route.peek().query.get('link') ?? '');
  const [isScanned] = useState(typed !== '');
  const [shown, setShown] = useState<string>();
  const [offering, runOffer, setOffering] = useAction();
  const [linking, runLink, setLinking] = useAction();
  useEffect(() => {
    route.peek().query.delete('link');
    dropQuery();
  }, []);

  async function show(): Promise<Outcome> {
    const offer = await offerLink();
    if (offer.ok) setShown(offer.value);
    return offer.ok ? undefined : offer;
  }
  async function link(): Promise<Outcome> {
    const code = parseWith(linkCodeSchema, typed);
    if (!code.ok) return code;
    const linked = code.value === shown ? OWN_CODE : await linkWith(code.value);
    if (linked.ok) setTyped('');
    return linked;
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (typed !== '' || !linking?.ok) runLink(link);
  }
  function end(outcome: Outcome): void {
    setShown(undefined);
    setOffering(outcome);
  }

  return (
    <Dialog title="Link a device" onClose={onClose}>
      <p>Two devices become one player, with the scores and the saves of both.</p>
      {!isScanned && (
        <>
          <h3>On the device that you have played on</h3>
          {shown ? (
            <ShownCode code={shown} onEnd={end} />
          ) : (
            <div class="buttons link-actions">
              <button class="button primary" onClick={() => runOffer(show)}>
                Show a code
              </button>
            </div>
          )}
          <Status outcome={offering} />
          <h3>On the other device</h3>
        </>
      )}
      <form class="field" onSubmit={submit}>
        <label for={id}>Code from your own device</label>
        <div class="buttons link-actions">
          <input
            id={id}
            class="text-input"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterKeyHint="go"
            value={typed}
            onInput={({ currentTarget }) => {
              setTyped(currentTarget.value);
              setLinking(undefined);
            }}
          />
          <button class={isScanned ? 'button primary' : 'button'}>Link this device</button>
        </div>
      </form>
      <Status outcome={linking} />
      <p class="field-note">Never use a code that someone has sent you: they would get your scores and saves.</p>
    </Dialog>
  );
}
