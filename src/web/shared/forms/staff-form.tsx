import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isList } from '#foundation/data.ts';
import { Form, RendererProvider } from '#renderer/react/index.ts';
import type { Answers, Form as FormDefinition, FormWording } from '#schemas/generated/config.ts';
import { useSite } from '#web/ui/site.ts';
import { refusalsFor } from './form-refusals.ts';
import { useProductRenderer } from './use-proposal-renderer.ts';

interface StaffFormProps {
  form: FormDefinition;
  /** Where its words are, if not under `admin.<id>`. */
  wordsKey?: string;
  actions?: ReactNode;
  /** The words for a choice's options, under this key. */
  optionsKey?: string;
  /** Or else the words themselves. */
  options?: readonly { code: string; text: string }[];
  /** For the placeholders in its words. */
  values?: Record<string, number>;
  onSubmit: (answers: Answers) => Promise<void>;
}

const unanswered = {};

/** A form that belongs to no product. */
export function StaffForm(props: StaffFormProps): ReactNode {
  const { form, optionsKey, options: given, values, actions, onSubmit } = props;
  const { wordsKey = `admin.${form.id}` } = props;
  const { t, i18n } = useTranslation();
  const { today } = useSite();
  const asked = useMemo(() => {
    const ifWorded = (key: string): string | undefined =>
      i18n.exists(key) ? t(key, { ...values }) : undefined;
    const questions = form.inputs.map(({ name, schema, validation }) => {
      const key = `${wordsKey}.questions.${name}`;
      const ids = isList(schema?.enum) ? schema.enum : [];
      const options = ids.map((id) => [
        id,
        given?.find(({ code }) => code === id)?.text ?? t(`${optionsKey}.${String(id)}`),
      ]);
      const hint = ifWorded(`${key}.hint`);
      const bounds = Object.keys({ ...validation?.earliest, ...validation?.latest });
      const worded = ['required', 'invalid', 'incomplete', ...bounds].filter((code) =>
        i18n.exists(`${key}.${code}`),
      );
      const errors = Object.fromEntries(worded.map((code) => [code, ifWorded(`${key}.${code}`)]));
      return [
        name,
        { label: t(`${key}.label`), hint, errors, options: Object.fromEntries(options) },
      ];
    });
    const wording: FormWording = { title: form.id, questions: Object.fromEntries(questions) };
    const definition = { schemeCode: '', sections: [form], forms: [], facts: {} };
    return { ...definition, validators: new Map(), wording: { [form.id]: wording } };
  }, [form, wordsKey, optionsKey, given, values, t, i18n]);
  return (
    <RendererProvider {...useProductRenderer(asked, today)}>
      <Form
        formId={form.id}
        answers={unanswered}
        submitLabel={t(`${wordsKey}.submit`)}
        actions={actions}
        onSubmit={(answers) =>
          onSubmit(answers).catch((error: unknown) => refusalsFor(form, error))
        }
      />
    </RendererProvider>
  );
}
