import type { ThemeProps } from '@rjsf/core';
import type {
  FieldProps,
  FieldTemplateProps,
  ObjectFieldTemplateProps,
  ValidatorType,
  WidgetProps,
} from '@rjsf/utils';
import type { ReactNode } from 'react';
import { isRecord } from '#foundation/data.ts';
import { useField } from '../field.ts';
import { Loop } from '../loop.tsx';
import { GroupFrame, QuestionFrame } from '../parts/question-frame.tsx';
import { ReadOnlyAnswer } from '../parts/read-only.tsx';
import { useRenderer } from '../renderer-provider.tsx';
import { fetchComponentsAhead, useComponents } from '../use-components.ts';
import { QuestionField } from './question-field.tsx';

function FieldTemplate({ children }: FieldTemplateProps): ReactNode {
  const field = useField();
  const { parent, entry, question } = field.place;
  const widget = useComponents(question)(field.input);
  if (!parent || entry !== undefined) return children;
  if (!widget) return <GroupFrame field={field}>{children}</GroupFrame>;
  if (field.readOnly && question.kind === 'field') return <ReadOnlyAnswer field={field} />;
  return (
    <QuestionFrame field={field} widget={widget}>
      {children}
    </QuestionFrame>
  );
}

function ObjectFieldTemplate({ properties }: ObjectFieldTemplateProps): ReactNode {
  const renderer = useRenderer();
  return (
    <div className="cf-questions" onFocus={() => fetchComponentsAhead(renderer)}>
      {properties.map(({ content }) => content)}
    </div>
  );
}

/** The stock field keys its rows afresh when their number changes, which would lose focus. */
function ArrayField(props: FieldProps): ReactNode {
  const { schema, registry } = props;
  const { SchemaField } = registry.fields;
  if (!SchemaField || !isRecord(schema.items)) return null;
  return (
    <Loop>
      <SchemaField {...props} name="" schema={schema.items} />
    </Loop>
  );
}

function Widget({ value, onChange }: WidgetProps): ReactNode {
  const field = useField();
  const widget = useComponents(field.place.question)(field.input);
  return widget && <widget.Control {...field} typed={value} onChange={onChange} />;
}

const nothing = (): null => null;

export const theme: ThemeProps = {
  fields: { SchemaField: QuestionField, ArrayField },
  templates: {
    FieldTemplate,
    ObjectFieldTemplate,
    DescriptionFieldTemplate: nothing,
    FieldErrorTemplate: nothing,
    FieldHelpTemplate: nothing,
  },
  widgets: { TextWidget: Widget },
};

/** The outline holds no rules, so RJSF has nothing to check, and needs no Ajv. */
export const noRules: ValidatorType = {
  isValid: () => true,
  rawValidation: () => ({}),
  validateFormData: () => ({ errors: [], errorSchema: {} }),
};
