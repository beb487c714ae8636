// A form for part of a file, which RJSF makes from the language's schema for that part.
import Form, { getDefaultRegistry } from '@rjsf/core';
import type { Field, FieldProps, UiSchema, ValidatorType } from '@rjsf/utils';
import { use, useId, type ReactNode } from 'react';
import { isRecord } from '#foundation/data.ts';
import { ScopeContext, scopeWithin, useVocabulary } from '../conditions/vocabulary.ts';
import { ConditionField, EitherField, ListField, MapField } from './compound-fields.tsx';
import { FieldTemplate, ObjectFieldTemplate, type Frame } from './frames.tsx';
import { entryOf, expand, type Schema } from './language.ts';
import { JsonField, ScalarField, ScalarsField, TickField } from './plain-fields.tsx';
import { SettingContext, useChild, useSetting, useStored, type At } from './setting.ts';
import { titleOf } from './titles.ts';
import './panels.css';

const { SchemaField: StockField } = getDefaultRegistry().fields;

const isPlain = ({ type, anyOf }: Schema): boolean =>
  !anyOf && type !== 'object' && type !== 'array';

/** An object with keys of its own has none, and is left to RJSF. */
function controlFor(schema: Schema): { field?: Field; frame: Frame } {
  if (schema.$id === 'Condition') return { field: ConditionField, frame: 'group' };
  if (schema.anyOf) return { field: EitherField, frame: 'box' };
  if (schema.type === 'boolean') return { field: TickField, frame: 'tick' };
  if (isPlain(schema)) return { field: ScalarField, frame: 'box' };
  if (schema.type === 'array') {
    const entry = entryOf(schema);
    // Ticks have no order.
    if (entry.enum && !schema.description?.includes('The first is'))
      return { field: ScalarsField, frame: 'group' };
    return { field: ListField, frame: 'group' };
  }
  if (isRecord(schema.additionalProperties)) return { field: MapField, frame: 'group' };
  const isClosed = schema.additionalProperties === false;
  return isClosed ? { frame: 'section' } : { field: JsonField, frame: 'box' };
}

/** Stands in for RJSF's SchemaField. Each setting is read from the files and saved by itself. */
function SettingField(props: FieldProps): ReactNode {
  const { name, uiSchema } = props;
  const { anyOf, ...schema } = expand(props.schema);
  const parent = useSetting();
  const child = useChild(parent, name, props.title ?? titleOf(name, schema));
  const setting = name ? child : parent;
  const { questionnaire } = useVocabulary();
  const scope = scopeWithin(questionnaire, use(ScopeContext), name, parent.value);
  const { field, frame } = controlFor({ ...schema, anyOf });
  if (!StockField) return null;
  return (
    <SettingContext value={setting}>
      <ScopeContext value={scope}>
        <StockField
          {...props}
          title={undefined}
          schema={schema}
          formData={undefined}
          uiSchema={{
            'ui:field': field,
            'ui:frame': name ? frame : 'bare',
            'ui:anyOf': anyOf,
            ...uiSchema,
          }}
        />
      </ScopeContext>
    </SettingContext>
  );
}

const fields = { SchemaField: SettingField };
const templates = { FieldTemplate, ObjectFieldTemplate };

/** The server checks the files, and says what is wrong in its findings. */
const noChecks: ValidatorType = {
  isValid: () => true,
  rawValidation: () => ({}),
  validateFormData: () => ({ errors: [], errorSchema: {} }),
};

interface PanelProps {
  at: At;
  title: string;
  schema: Schema;
  /** The keys in `ui:order` are shown even when they have no value. */
  uiSchema?: UiSchema;
}

function StoredPanel({ at, title, schema, uiSchema }: PanelProps): ReactNode {
  const id = useId();
  return (
    <SettingContext value={useStored(at, title)}>
      <Form
        {...{ schema, uiSchema, fields, templates }}
        idPrefix={id}
        tagName="div"
        validator={noChecks}
        experimental_componentUpdateStrategy="always"
      >
        <></>
      </Form>
    </SettingContext>
  );
}

export function Panel(props: PanelProps): ReactNode {
  return <StoredPanel key={JSON.stringify(props.at)} {...props} />;
}
