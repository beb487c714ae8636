// The controls for a setting that holds others.
import { toFieldPathId, type FieldProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { listIn } from '#authoring/editing/paths.ts';
import { ConditionBuilder, isCondition } from '../conditions/builder.tsx';
import { useVocabulary } from '../conditions/vocabulary.ts';
import { Button } from '../shell/controls.tsx';
import { Glyph, GlyphButton } from '../shell/glyph.tsx';
import { Adder, Select, yesOrNo, type Choice } from './boxes.tsx';
import { entryOf, shapesOf, type Schema } from './language.ts';
import { JsonField, useLabels } from './plain-fields.tsx';
import { changed, keysIn, SettingContext, useSetting } from './setting.ts';
import { blankOf, nameOfShape, shapeOf } from './shapes.ts';

interface PartProps {
  of: FieldProps;
  schema: Schema;
  /** Empty for the same value, seen as one of its shapes. */
  name: string;
  title?: string;
}

/** A part of a value that is saved whole. */
function Part({ of, schema, name, title }: PartProps): ReactNode {
  const { SchemaField } = of.registry.fields;
  const setting = useSetting();
  // A shape is named for its first key, and a condition's sentence begins with “When”.
  const lead = schema.required?.find((key, at) => (name ? key === 'when' : at === 0));
  const fieldPathId = toFieldPathId(name || 'as', of.registry.globalFormOptions, of.fieldPathId);
  return (
    <SettingContext value={{ ...setting, at: undefined }}>
      {SchemaField && (
        <SchemaField
          {...of}
          {...{ schema, name, title, fieldPathId }}
          required
          uiSchema={{ 'ui:frame': 'bare', ...(lead && { [lead]: { 'ui:frame': 'hinted' } }) }}
        />
      )}
    </SettingContext>
  );
}

export function ConditionField(props: FieldProps): ReactNode {
  const { value, set } = useSetting();
  if (value !== undefined && !isCondition(value)) return <JsonField {...props} />;
  return <ConditionBuilder condition={value} isNeeded={props.required} onChange={set} />;
}

export function EitherField(props: FieldProps): ReactNode {
  const { value, set } = useSetting();
  const starters = useVocabulary();
  const shapes = shapesOf({ anyOf: props.uiSchema?.['ui:anyOf'] });
  const shape = shapeOf(value, shapes);
  const hasYesOrNo = shapes.some(({ type }) => type === 'boolean');
  const choices = shapes.flatMap((each, index): Choice[] =>
    each.type === 'boolean' ? yesOrNo : [{ value: index, text: nameOfShape(each) }],
  );
  const picked = shape && shape.type !== 'boolean' ? shapes.indexOf(shape) : undefined;
  return (
    <div className="pv-field">
      <Select
        {...useLabels(props)}
        value={picked ?? (hasYesOrNo ? value === true : undefined)}
        choices={choices}
        none={props.required || hasYesOrNo ? undefined : 'Not set'}
        onPick={(next) =>
          set(typeof next === 'number' ? blankOf(shapes[next] ?? {}, starters) : next || undefined)
        }
      />
      {shape && picked !== undefined && (
        <div className="pv-nested" key={picked}>
          <Part of={props} schema={shape} name="" />
        </div>
      )}
    </div>
  );
}

export function ListField(props: FieldProps): ReactNode {
  const { title, value, set } = useSetting();
  const starters = useVocabulary();
  const { minItems = 0, maxItems = Infinity } = props.schema;
  const entries = listIn(value);
  const schema = entryOf(props.schema);
  const put = (next: unknown[]): void => set(next.length > 0 || props.required ? next : undefined);
  return (
    <div className="pv-entries">
      {entries.map((entry, index) => (
        <div className="pv-entry" key={index} role="group" aria-label={`${title} ${index + 1}`}>
          <Part of={props} schema={schema} name={String(index)} title={`${title} ${index + 1}`} />
          <div className="pv-entry-tools">
            <GlyphButton
              name="up"
              label={`Move ${index + 1} up`}
              disabled={index === 0}
              onClick={() => put(entries.toSpliced(index, 1).toSpliced(index - 1, 0, entry))}
            />
            <GlyphButton
              name="remove"
              label={`Remove ${index + 1}`}
              disabled={props.required && entries.length <= minItems}
              onClick={() => put(entries.toSpliced(index, 1))}
            />
          </div>
        </div>
      ))}
      {entries.length < maxItems && (
        <Button onClick={() => put([...entries, blankOf(schema, starters)])}>
          <Glyph name="add" /> {title === 'Rows' ? 'Add a row' : `Add to “${title}”`}
        </Button>
      )}
    </div>
  );
}

/** Values under names that the author chooses. */
export function MapField(props: FieldProps): ReactNode {
  const { title, value, set } = useSetting();
  const starters = useVocabulary();
  const schema = entryOf(props.schema);
  const keys = keysIn(value);
  return (
    <div className="pv-entries">
      {keys.map((key) => (
        <div className="pv-entry" key={key} role="group" aria-label={key}>
          <div className="pv-field">
            <code>{key}</code>
            <Part of={props} schema={schema} name={key} title={key} />
          </div>
          <GlyphButton
            name="remove"
            label={`Remove ${key}`}
            onClick={() => set(keys.length > 1 ? changed(value, key, undefined) : undefined)}
          />
        </div>
      ))}
      <Adder
        label={`New name under “${title}”`}
        onAdd={(key) =>
          keys.includes(key)
            ? `There is already one called ${key}.`
            : set(changed(value, key, blankOf(schema, starters)))
        }
      />
    </div>
  );
}
