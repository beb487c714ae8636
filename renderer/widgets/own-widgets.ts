// The widgets of a program that embeds the renderer.
import type { Form, Input, InputType } from '#schemas/generated/config.ts';
import type { QuestionnaireSource } from '../engine/questionnaire.ts';
import type { WidgetDefinition } from './definition.ts';
import { definitions } from './definitions.ts';

type OwnInput<Own extends string> = Omit<Input, 'type' | 'inputs'> & {
  type: InputType | Own;
  inputs?: OwnInput<Own>[];
};

type OwnForm<Own extends string> = Omit<Form, 'inputs'> & { inputs: OwnInput<Own>[] };

/** Questions whose types may also be these. */
export interface OwnQuestions<Own extends string> extends Pick<QuestionnaireSource, 'facts'> {
  sections: readonly OwnForm<Own>[];
  forms?: readonly OwnForm<Own>[];
}

const isBuiltIn = (type: string): type is InputType =>
  type === 'group' || type === 'loop' || Object.hasOwn(definitions, type);

/** To the rest of the engine such a question is text, which its own widget reads and draws. */
export function withWidgets<Own extends string>(
  { sections, forms, facts }: OwnQuestions<Own>,
  widgetOf: (type: Own) => WidgetDefinition | undefined,
): QuestionnaireSource {
  const toInput = ({
    type,
    inputs,
    ...rest
  }: OwnInput<Own>): Input & { widget?: WidgetDefinition } =>
    isBuiltIn(type)
      ? { ...rest, type, inputs: inputs?.map(toInput) }
      : { ...rest, type: 'text', widget: widgetOf(type) };
  const toForm = (form: OwnForm<Own>): Form => ({ ...form, inputs: form.inputs.map(toInput) });
  return { sections: sections.map(toForm), forms: forms?.map(toForm), facts };
}
