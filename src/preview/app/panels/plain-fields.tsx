// The controls for a setting that is one value.
import type { FieldProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { listIn } from '#authoring/editing/paths.ts';
import { isScalar } from '#foundation/data.ts';
import { useVocabulary } from '../conditions/vocabulary.ts';
import { readNumber, readScalar, Select, TextBox, textOf, Ticks } from './boxes.tsx';
import type { Choice, Labelled } from './boxes.tsx';
import { entryOf, type Schema } from './language.ts';
import { useSetting } from './setting.ts';
import { inWords, titleOf } from './titles.ts';

export function useLabels({ fieldPathId: { $id }, schema, uiSchema }: FieldProps): Labelled {
  const { title } = useSetting();
  if (['bare', 'hinted'].includes(uiSchema?.['ui:frame'])) return { 'aria-label': title };
  return { id: $id, 'aria-describedby': schema.description && `${$id}-hint` };
}

const listedIn = (schema: Schema): Choice[] | undefined =>
  schema.enum?.filter(isScalar).map((value) => ({
    value,
    text: (schema.$id === 'InputType' ? titleOf : inWords)(String(value)),
  }));

export function ScalarField(props: FieldProps): ReactNode {
  const { name, schema, required, uiSchema } = props;
  const { value, set, at } = useSetting();
  const labels = useLabels(props);
  const choices = useVocabulary().namesFor(name, schema) ?? listedIn(schema);
  if (schema.const !== undefined) return null;
  if (choices) {
    const none = required ? undefined : 'Not set';
    return <Select {...labels} {...{ value, choices, none }} onPick={set} />;
  }
  const isNumber = schema.type === 'number' || schema.type === 'integer';
  const take = (text: string): string | void => {
    if (text === '') return required && !at ? 'This needs a value.' : set(undefined);
    if (!isNumber) return set(schema.type === 'string' ? text : readScalar(text));
    const number = readNumber(text);
    return number === undefined ? 'Type a number, such as 1200 or 0.95.' : set(number);
  };
  return (
    <TextBox
      {...labels}
      text={textOf(value)}
      placeholder={uiSchema?.['ui:placeholder']}
      wraps={schema.type === 'string' && !schema.pattern}
      onText={take}
    />
  );
}

export function TickField(props: FieldProps): ReactNode {
  const { value, set } = useSetting();
  const isOnUnlessSet = /On unless false/.test(props.schema.description ?? '');
  return (
    <input
      {...useLabels(props)}
      type="checkbox"
      checked={Boolean(value ?? isOnUnlessSet)}
      onChange={({ target: { checked } }) =>
        set(checked === isOnUnlessSet && !props.required ? undefined : checked)
      }
    />
  );
}

export function ScalarsField({ schema }: FieldProps): ReactNode {
  const { title, value, set } = useSetting();
  return (
    <Ticks
      label={title}
      values={listIn(value)}
      choices={listedIn(entryOf(schema)) ?? []}
      onPick={(values) => set(values.length > 0 ? values : undefined)}
    />
  );
}

/** For what the language leaves open, and for what does not fit it. */
export function JsonField(props: FieldProps): ReactNode {
  const { title, value, set } = useSetting();
  const take = (text: string): string | void => {
    try {
      return set(text.trim() ? JSON.parse(text) : undefined);
    } catch {
      return 'This is saved once it is whole JSON.';
    }
  };
  return (
    <div className="pv-json-box">
      <TextBox
        {...useLabels(props)}
        aria-label={title}
        wraps
        text={JSON.stringify(value, null, 2) ?? ''}
        onText={take}
      />
    </div>
  );
}
