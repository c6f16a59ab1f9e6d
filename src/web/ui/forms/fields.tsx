// The controls of an options dialog, and the key list of a help page.
import { Fragment, type VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import './fields.css';

type Choices<T> = readonly (readonly [value: T, name: string])[];
type Bound<T> = { readonly value: T; readonly onChange: (value: T) => void };

/** Gives the props that tie a control to one of `values`. */
export function fieldsOf<T>(values: T, change: (to: T) => void): <K extends keyof T>(key: K) => Bound<T[K]> {
  return (key) => ({ value: values[key], onChange: (value) => change({ ...values, [key]: value }) });
}

/** `note` is a line of explanation. */
type FieldProps<T> = Bound<T> & { readonly label: string; readonly note?: string };

type ChoiceProps<T> = FieldProps<T> & { readonly choices: Choices<T> };

export function ChoiceField<T extends string | number | boolean>(props: ChoiceProps<T>): VNode {
  const { label, note, value, choices, onChange } = props;
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="choices">
        {choices.map(([choice, name]) => (
          <label key={name} class="choice">
            <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
            {name}
          </label>
        ))}
      </div>
      {note && <p class="field-note">{note}</p>}
    </fieldset>
  );
}

type ListProps<T> = Bound<T> & { readonly choices: Choices<T>; readonly id?: string; readonly class?: string };

export function List<T extends string | number>({ value, choices, onChange, ...attributes }: ListProps<T>): VNode {
  const pick = ({ selectedIndex }: HTMLSelectElement): void => onChange(choices[selectedIndex]![0]);
  return (
    <select class="list" {...attributes} value={value} onChange={(event) => pick(event.currentTarget)}>
      {choices.map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function SwitchField({ label, note, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <div class="field">
      <label class="choice">
        <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
        {label}
      </label>
      {note && <p class="field-note">{note}</p>}
    </div>
  );
}

type NumberProps = FieldProps<number> & {
  readonly least: number;
  readonly most: number;
  /** It takes a number only when the typing is done, for a change that the 3 on the way to 30 would spoil. */
  readonly isDeferred?: boolean;
};

/** A whole number. One out of range is named as such, and the value is then what it was before the typing began. */
export function NumberField({ label, note, value, least, most, isDeferred, onChange }: NumberProps): VNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  /** `passed` is the latest value that came from this field. */
  const typing = useRef<{ before: number; passed?: number }>({ before: value });

  useLayoutEffect(() => {
    if (value === typing.current.passed) return;
    typing.current = { before: value };
    input.current!.value = String(value);
  }, [value]);

  function take(isDone: boolean): void {
    // Chromium sends a last change as a field that is being edited leaves the page.
    if (!input.current) return;
    const { validity, valueAsNumber } = input.current;
    const passed = validity.valid ? valueAsNumber : typing.current.before;
    typing.current = { before: isDone ? passed : typing.current.before, passed };
    if (passed !== value) onChange(passed);
  }

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        ref={input}
        id={id}
        class="text-input"
        type="number"
        required
        min={least}
        max={most}
        onInput={() => isDeferred || take(false)}
        onChange={() => take(true)}
      />
      <p class="field-fault">
        Enter a whole number from {least} to {most}. It is still {value}.
      </p>
      {note && <p class="field-note">{note}</p>}
    </div>
  );
}

export type KeyRow = readonly [keys: readonly string[], meaning: string];

export function KeyList({ rows }: { readonly rows: readonly KeyRow[] }): VNode {
  return (
    <dl class="key-list">
      {rows.map(([keys, meaning]) => (
        <Fragment key={meaning}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
