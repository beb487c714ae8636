// One test of a condition: what is tested, how, and against what.
import type { ReactNode } from 'react';
import { isList } from '#foundation/data.ts';
import type { Test } from '#renderer/engine/index.ts';
import {
  readScalar,
  Select,
  TextBox,
  textOf,
  Ticks,
  yesOrNo,
  type Choice,
} from '../panels/boxes.tsx';
import { changed } from '../panels/setting.ts';
import { GlyphButton } from '../shell/glyph.tsx';
import { useStudio, type Studio } from '../studio.ts';
import {
  comparisonsFor,
  firstTestOf,
  isComparison,
  startingValue,
  textOfComparison,
} from './comparisons.ts';
import type { Comparing, Comparison } from './comparisons.ts';
import { keyOf, subjectOf, type Subject } from './subjects.ts';
import { inWordsEach, useVocabulary } from './vocabulary.ts';

/** One value, or a list of them, from the options if there are any. */
function Value(props: {
  value: unknown;
  options: Choice[];
  isText?: boolean;
  onChange: (value: unknown) => void;
}): ReactNode {
  const { value, options, isText, onChange } = props;
  const read = (text: string): unknown => (isText ? text.trim() : readScalar(text.trim()));
  if (!isList(value) && options.length > 0)
    return <Select aria-label="Value" value={value} choices={options} onPick={onChange} />;
  if (isList(value) && options.length > 0)
    return (
      <Ticks
        label="Values"
        values={value}
        choices={options}
        onPick={(next) => next.length > 0 && onChange(next)}
      />
    );
  const take = (text: string): string | void => {
    const parts = text.split(',').filter((part) => part.trim());
    if (parts.length === 0) return 'This needs a value.';
    return onChange(isList(value) ? parts.map(read) : read(text));
  };
  return (
    <TextBox
      aria-label={isList(value) ? 'Values, with commas between' : 'Value'}
      text={isList(value) ? value.join(', ') : textOf(value)}
      onText={take}
    />
  );
}

function Comparisons(props: {
  test: Comparing;
  subject: Subject;
  onChange: (test: unknown) => void;
}): ReactNode {
  const { test, subject, onChange } = props;
  const { today } = useStudio().session.selection;
  const used = Object.entries(test).flatMap(([key, value]) =>
    isComparison(key) ? [{ key, value }] : [],
  );
  const unused = comparisonsFor[subject.kind].filter((key) => !(key in test));
  const put = (into: unknown, key: Comparison, was: unknown): void =>
    onChange(changed(into, key, startingValue(subject, key, today, was)));
  const [only] = used.length === 1 ? used : [];
  const otherEnd = only && { min: 'max', above: 'max', max: 'min', below: 'min' }[String(only.key)];
  return (
    <>
      {used.map(({ key, value }, index) => (
        <div className="pv-comparison" key={index}>
          <Select
            aria-label="Comparison"
            value={key}
            choices={[key, ...unused].map((each) => ({
              value: each,
              text: textOfComparison(each),
            }))}
            onPick={(next) => isComparison(next) && put(changed(test, key, undefined), next, value)}
          />
          <Value
            value={value}
            isText={subject.kind === 'text' || subject.kind === 'date'}
            options={
              key === 'answered'
                ? yesOrNo
                : ['equals', 'in', 'includes'].includes(key)
                  ? subject.options
                  : []
            }
            onChange={(next) => onChange(changed(test, key, next))}
          />
          {!only && (
            <GlyphButton
              name="remove"
              label="Remove this limit"
              onClick={() => onChange(changed(test, key, undefined))}
            />
          )}
          {isComparison(otherEnd) && (
            <GlyphButton
              name="add"
              label="Add the other limit"
              onClick={() => put(test, otherEnd, value)}
            />
          )}
        </div>
      ))}
    </>
  );
}

/** The tests that are not of an answer, each with the value that it starts with. */
function situationsOf({
  product,
  session,
}: Studio): (Choice & { start: unknown; options: Choice[] })[] {
  const features = Object.keys(product.brand.features ?? {});
  const schemes = session.brand.schemes.map(({ code }) => code);
  return [
    { value: 'policy', text: 'It is a policy, not a quote', start: true, options: yesOrNo },
    { value: 'anonymous', text: 'The viewer is not signed in', start: true, options: yesOrNo },
    { value: 'admin', text: 'The viewer is an admin', start: true, options: yesOrNo },
    {
      value: 'scheme',
      text: 'The product is one of',
      start: [session.scheme.code],
      options: inWordsEach(schemes),
    },
    {
      value: 'feature',
      text: 'The brand has the feature',
      start: features[0] ?? '',
      options: inWordsEach(features),
    },
    { value: 'hasPermissions', text: 'The viewer has the permissions', start: [''], options: [] },
    {
      value: 'notHasPermissions',
      text: 'The viewer lacks the permissions',
      start: [''],
      options: [],
    },
  ].map((each) => ({ ...each, group: 'The situation' }));
}

export function TestRow({
  test,
  onChange,
}: {
  test: Test;
  onChange: (test: unknown) => void;
}): ReactNode {
  const { subjects } = useVocabulary();
  const situations = situationsOf(useStudio());
  const comparing = 'input' in test || 'fact' in test ? test : undefined;
  const subject = comparing && subjectOf(subjects, comparing);
  const [key = '', value] = Object.entries(test)[0] ?? [];
  const listed = subject && !subjects.includes(subject) ? [...subjects, subject] : subjects;
  const pick = (next: unknown): void => {
    const chosen = listed.find(({ reference }) => keyOf(reference) === next);
    const situation = situations.find((each) => `is ${each.value}` === next);
    onChange(chosen ? firstTestOf(chosen) : { [String(situation?.value)]: situation?.start });
  };
  return (
    <>
      <Select
        aria-label="What is tested"
        value={subject ? keyOf(subject.reference) : `is ${key}`}
        choices={[
          ...listed.map(({ reference, text, group }) => ({ value: keyOf(reference), text, group })),
          ...situations.map((each) => ({ ...each, value: `is ${each.value}` })),
        ]}
        onPick={pick}
      />
      {comparing && subject ? (
        <Comparisons
          key={keyOf(comparing)}
          test={comparing}
          subject={subject}
          onChange={onChange}
        />
      ) : (
        <Value
          isText
          value={value}
          options={situations.find((each) => each.value === key)?.options ?? []}
          onChange={(next) => onChange({ [key]: next })}
        />
      )}
    </>
  );
}
