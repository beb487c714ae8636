// The plain controls that panels and conditions are made of.
import { useState, type AriaAttributes, type ComponentProps, type ReactNode } from 'react';
import { isScalar } from '#foundation/data.ts';
import type { Scalar } from '#schemas/generated/config.ts';
import { Button, Fault } from '../shell/controls.tsx';

export interface Choice {
  value: Scalar;
  text: string;
  group?: string;
}

export const yesOrNo: Choice[] = [
  { value: true, text: 'Yes' },
  { value: false, text: 'No' },
];

export type Labelled = AriaAttributes & { id?: string };

export const textOf = (value: unknown): string => (isScalar(value) ? String(value) : '');

/** As people type one: 20000, 20,000, -5 or .95. */
export function readNumber(text: string): number | undefined {
  const isNumber = /^-?(\d+|[1-9]\d{0,2}(,\d{3})+|(?=\.\d))(\.\d*)?$/.test(text.trim());
  return isNumber ? Number(text.replaceAll(',', '')) : undefined;
}

export function readScalar(text: string): Scalar {
  return text === 'true' || text === 'false' ? text === 'true' : (readNumber(text) ?? text);
}

interface TextBoxProps extends Labelled {
  text: string;
  title?: string;
  placeholder?: string;
  /** It grows to show a whole sentence. */
  wraps?: boolean;
  /** Gives the reason when the text cannot be saved as it is. */
  onText: (text: string) => string | void;
}

/** What is being typed stays as typed, whatever is made of it and comes back from the file. */
export function TextBox({ text, wraps, onText, ...rest }: TextBoxProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; fault: string | void }>();
  const Box = wraps ? 'textarea' : 'input';
  return (
    <>
      <Box
        {...rest}
        className="pv-input"
        rows={wraps ? 1 : undefined}
        autoComplete="off"
        value={typed?.text ?? text}
        aria-invalid={Boolean(typed?.fault)}
        onChange={({ target: { value } }) => setTyped({ text: value, fault: onText(value) })}
        onBlur={() => !typed?.fault && setTyped(undefined)}
      />
      <Fault text={typed?.fault} />
    </>
  );
}

/** A labelled box of a dialog. */
export function TextField({
  label,
  onText,
  ...rest
}: ComponentProps<'input'> & { label: string; onText: (text: string) => void }): ReactNode {
  return (
    <label className="pv-field">
      <span className="pv-label">{label}</span>
      <input className="pv-input" {...rest} onChange={({ target }) => onText(target.value)} />
    </label>
  );
}

interface SelectProps extends Labelled {
  value: unknown;
  choices: readonly Choice[];
  /** The text for choosing none, where that is allowed. */
  none?: string;
  onPick: (value: Scalar | undefined) => void;
}

/** A value that is not among the choices is shown all the same. */
export function Select({ value, choices, none, onPick, ...rest }: SelectProps): ReactNode {
  const isStray = isScalar(value) && !choices.some((each) => each.value === value);
  const all: Choice[] = [...(isStray ? [{ value, text: String(value) }] : []), ...choices];
  const options = (group?: string): ReactNode =>
    all
      .filter((each) => each.group === group)
      .map((each) => (
        <option key={String(each.value)} value={String(each.value)}>
          {each.text}
        </option>
      ));
  return (
    <select
      {...rest}
      className="pv-input"
      value={textOf(value)}
      onChange={({ target }) =>
        onPick(all.find((each) => String(each.value) === target.value)?.value)
      }
    >
      {(none !== undefined || value === undefined) && <option value="">{none}</option>}
      {options()}
      {[...new Set(all.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {options(group)}
        </optgroup>
      ))}
    </select>
  );
}

export function Ticks(props: {
  label: string;
  values: readonly unknown[];
  choices: readonly Choice[];
  onPick: (values: Scalar[]) => void;
}): ReactNode {
  const { label, values, choices, onPick } = props;
  const ticked = values.filter(isScalar);
  const strays = ticked
    .filter((value) => !choices.some((each) => each.value === value))
    .map((value) => ({ value, text: String(value) }));
  return (
    <div className="pv-ticks" role="group" aria-label={label}>
      {[...choices, ...strays].map(({ value, text }) => (
        <label key={String(value)}>
          <input
            type="checkbox"
            checked={ticked.includes(value)}
            onChange={({ target }) =>
              onPick(target.checked ? [...ticked, value] : ticked.filter((each) => each !== value))
            }
          />
          {text}
        </label>
      ))}
    </div>
  );
}

/** A box whose text is taken on Enter, or with the button beside it. */
export function Adder(props: { label: string; onAdd: (text: string) => string | void }): ReactNode {
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string | void>();
  const add = (): void => {
    const refusal = text.trim() ? props.onAdd(text.trim()) : 'Type it in the box first.';
    setFault(refusal);
    if (!refusal) setText('');
  };
  return (
    <div className="pv-adder">
      <input
        className="pv-input"
        aria-label={props.label}
        placeholder={props.label}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && add()}
      />
      <Button aria-label={`Add: ${props.label}`} onClick={add}>
        Add
      </Button>
      <Fault text={fault} />
    </div>
  );
}
