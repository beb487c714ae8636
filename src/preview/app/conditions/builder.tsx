// Builds any condition of the language from lists, and reads it back as a sentence.
import { Ajv } from 'ajv';
import { useRef, type ReactNode } from 'react';
import conditionSchema from '#schemas/config/condition.json' with { type: 'json' };
import type { Condition } from '#schemas/generated/config.ts';
import { Select } from '../panels/boxes.tsx';
import { AddButton } from '../shell/controls.tsx';
import { GlyphButton } from '../shell/glyph.tsx';
import { sentenceOf } from './comparisons.ts';
import { TestRow } from './test-row.tsx';
import { useVocabulary } from './vocabulary.ts';
import './conditions.css';

export const isCondition = new Ajv({ strict: false }).compile<Condition>({
  ...conditionSchema,
  $ref: '#/definitions/Condition',
});

interface NodeProps {
  condition: Condition;
  /** Nothing takes it away. */
  onChange: (condition: unknown) => void;
  isNeeded?: boolean;
}

const joins = [
  { value: 'all', text: 'All of these' },
  { value: 'any', text: 'Any of these' },
];

function Group(props: {
  join: string;
  parts: Condition[];
  onChange: NodeProps['onChange'];
}): ReactNode {
  const { join, parts, onChange } = props;
  const { condition: fresh } = useVocabulary();
  const put = (next: unknown[]): void => onChange({ [join]: next });
  const change = (index: number, part: unknown): void => {
    if (part !== undefined) return put([...parts.slice(0, index), part, ...parts.slice(index + 1)]);
    const rest = parts.toSpliced(index, 1);
    return rest.length > 1 ? put(rest) : onChange(rest[0]);
  };
  return (
    <>
      <Select
        aria-label="How they combine"
        value={join}
        choices={joins}
        onPick={(next) => onChange({ [String(next)]: parts })}
      />
      <div className="pv-parts">
        {parts.map((part, index) => (
          <Node key={index} condition={part} onChange={(next) => change(index, next)} />
        ))}
        <div className="pv-buttons">
          <AddButton text="Test" onClick={() => put([...parts, fresh])} />
          <AddButton
            text="Group"
            onClick={() => put([...parts, { [join === 'all' ? 'any' : 'all']: [fresh] }])}
          />
        </div>
      </div>
    </>
  );
}

function unwrapped(
  condition: Condition,
  isNot = false,
): [Exclude<Condition, { not: unknown }>, boolean] {
  return 'not' in condition ? unwrapped(condition.not, !isNot) : [condition, isNot];
}

function Node({ condition, onChange, isNeeded }: NodeProps): ReactNode {
  const [inner, isNot] = unwrapped(condition);
  const change = (next: unknown): void => onChange(isNot && next ? { not: next } : next);
  return (
    <div className="pv-test">
      {'all' in inner ? (
        <Group join="all" parts={inner.all} onChange={change} />
      ) : 'any' in inner ? (
        <Group join="any" parts={inner.any} onChange={change} />
      ) : (
        <TestRow test={inner} onChange={change} />
      )}
      <div className="pv-test-tools">
        <button
          type="button"
          className="pv-not"
          title="Turn this into its opposite"
          aria-pressed={isNot}
          onClick={() => onChange(isNot ? inner : { not: inner })}
        >
          Not
        </button>
        <GlyphButton
          name="remove"
          label="Remove this test"
          disabled={isNeeded}
          onClick={() => onChange(undefined)}
        />
      </div>
    </div>
  );
}

export function ConditionBuilder(
  props: Omit<NodeProps, 'condition'> & { condition?: Condition },
): ReactNode {
  const { condition, isNeeded } = props;
  const { subjects, condition: fresh } = useVocabulary();
  const frame = useRef<HTMLDivElement>(null);
  // A change may take away the very button that made it.
  const onChange = (next: unknown): void => {
    props.onChange(next);
    requestAnimationFrame(() => document.activeElement === document.body && frame.current?.focus());
  };
  const isGroup = condition && ('all' in condition || 'any' in condition);
  return (
    <div className="pv-condition" ref={frame} tabIndex={-1}>
      <p className="pv-sentence" aria-live="polite">
        {condition ? sentenceOf(condition, subjects) : 'Always.'}
      </p>
      {condition && <Node {...{ condition, onChange, isNeeded }} />}
      {!isGroup && (
        <AddButton
          text={condition ? 'Add another test' : 'Add a condition'}
          onClick={() => onChange(condition ? { all: [condition, fresh] } : fresh)}
        />
      )}
    </div>
  );
}
