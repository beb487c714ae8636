import { useMemo, type ReactNode } from 'react';
import type { LocalDate } from '#foundation/calendar.ts';
import type { Validators } from '#renderer/engine/index.ts';
import { Form, RendererProvider, type FormProps } from '#renderer/react/index.ts';
import type { Answers, Form as FormDefinition, FormWording } from '#schemas/generated/config.ts';
import type { FileHolder } from '#web/api/answer-files.ts';
import { useSite } from '#web/ui/site.ts';
import { refusalsFor } from './form-refusals.ts';
import { useProductRenderer } from './use-proposal-renderer.ts';

/** Keep `form`, `questions` and `saved` stable: a new one renders every question again. */
export interface AppFormProps extends Pick<FormProps, 'submitLabel' | 'actions' | 'keeper'> {
  form: FormDefinition;
  questions: FormWording['questions'];
  /** The answers to open with. */
  saved?: unknown;
  today?: LocalDate;
  /** Whose files its file questions take. */
  holder?: FileHolder;
  onSubmit: (answers: Answers) => Promise<void>;
}

/** The browser compiles no schemas, so the one keyword that typing can break is checked by hand. */
function lengthValidators({ id, inputs }: FormDefinition): Validators {
  const errors = [{ keyword: 'maxLength', instancePath: '', params: {} }];
  return new Map(
    inputs.flatMap(({ name, schema: { maxLength } = {} }) => {
      if (typeof maxLength !== 'number') return [];
      const fits = (text: unknown): boolean => Array.from(String(text)).length <= maxLength;
      return [[`${id}.${name}`, Object.assign(fits, { errors })]];
    }),
  );
}

/** A form that the app defines, where every other comes from a product's configuration. */
export function AppForm({
  form,
  questions,
  saved,
  today,
  holder,
  onSubmit,
  ...rest
}: AppFormProps): ReactNode {
  const site = useSite();
  const product = useMemo(
    () => ({
      schemeCode: '',
      sections: [form],
      forms: [],
      facts: {},
      validators: lengthValidators(form),
      wording: { [form.id]: { title: form.id, questions } },
    }),
    [form, questions],
  );
  const answers = useMemo(() => ({ [form.id]: saved ?? {} }), [form.id, saved]);
  return (
    <RendererProvider {...useProductRenderer(product, today ?? site.today, holder)}>
      <Form
        {...rest}
        formId={form.id}
        answers={answers}
        onSubmit={(given) => onSubmit(given).catch((error: unknown) => refusalsFor(form, error))}
      />
    </RendererProvider>
  );
}
