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
import { components, type WidgetComponent } from '../../widgets/components.ts';
import { useField } from '../field.ts';
import { Loop } from '../loop.tsx';
import { GroupFrame, QuestionFrame } from '../parts/question-frame.tsx';
import { ReadOnlyAnswer } from '../parts/read-only.tsx';
import { QuestionField } from './question-field.tsx';

function FieldTemplate({ children }: FieldTemplateProps): ReactNode {
  const field = useField();
  const { type } = field.input;
  const { parent, entry } = field.place;
  if (!parent || entry !== undefined) return children;
  if (type === 'group' || type === 'loop') return <GroupFrame field={field}>{children}</GroupFrame>;
  if (field.readOnly) return <ReadOnlyAnswer field={field} />;
  return (
    <QuestionFrame field={field} widget={components[type]}>
      {children}
    </QuestionFrame>
  );
}

function ObjectFieldTemplate({ properties }: ObjectFieldTemplateProps): ReactNode {
  return <div className="cf-questions">{properties.map(({ content }) => content)}</div>;
}

/** The stock field keys its rows afresh when their number changes, which would lose focus. */
function ArrayField(props: FieldProps): ReactNode {
  const { schema, uiSchema, registry } = props;
  const { SchemaField } = registry.fields;
  const items: unknown = uiSchema?.items;
  if (!SchemaField || !isRecord(schema.items) || !isRecord(items)) return null;
  return (
    <Loop>
      <SchemaField {...props} name="" schema={schema.items} uiSchema={items} />
    </Loop>
  );
}

function toRjsfWidget({ Control }: WidgetComponent): (props: WidgetProps) => ReactNode {
  return function Widget({ value, onChange }) {
    return <Control {...useField()} typed={value} onChange={onChange} />;
  };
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
  widgets: Object.fromEntries(
    Object.entries(components).map(([type, widget]) => [type, toRjsfWidget(widget)]),
  ),
};

/** The outline holds no rules, so RJSF has nothing to check, and needs no Ajv. */
export const noRules: ValidatorType = {
  isValid: () => true,
  rawValidation: () => ({}),
  validateFormData: () => ({ errors: [], errorSchema: {} }),
};
