// A link or a text to pass on. It is always there to select too, since plain HTTP has no clipboard.
import type { RefObject, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import '../ui/forms/fields.css';
import { copyText, hasShareSheet, openShareSheet } from './send.ts';
import './share.css';

type SendButtonsProps = {
  readonly field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  readonly kind: 'link' | 'text';
  /** What the field holds. */
  readonly value: string;
  /** They go before it in the share sheet. */
  readonly lines?: readonly string[];
};

function SendButtons({ field, kind, value, lines = [] }: SendButtonsProps): VNode {
  const [result, setResult] = useState<{ readonly value: string; readonly words: string }>();
  async function copy(): Promise<void> {
    field.current!.select();
    const byHand = `The ${kind} is selected. Copy it with Ctrl-C, or with a long press.`;
    setResult({ value, words: (await copyText(value)) ? 'Copied.' : byHand });
  }
  async function send(): Promise<void> {
    if (!(await openShareSheet([...lines, value].join('\n')))) await copy();
  }
  return (
    <>
      <div class="buttons">
        {hasShareSheet() && (
          <button class="button" onClick={() => void send()}>
            Send
          </button>
        )}
        <button class="button" onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <p class="field-note" role="status">
        {result?.value === value && result.words}
      </p>
    </>
  );
}

type LinkFieldProps = Pick<SendButtonsProps, 'lines'> & { readonly label: string; readonly link: string };

export function LinkField({ label, link, lines }: LinkFieldProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="field link-field">
      <label>
        {label}
        <input ref={field} class="text-input" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <SendButtons field={field} kind="link" value={link} lines={lines} />
    </div>
  );
}

export function TextToSend({ label, text }: { readonly label: string; readonly text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  return (
    <div class="field share-text">
      <textarea
        ref={field}
        class="text-input"
        aria-label={label}
        readOnly
        rows={text.split('\n').length + 1}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <SendButtons field={field} kind="text" value={text} />
    </div>
  );
}
