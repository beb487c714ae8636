import type { ParseKeys } from 'i18next';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isList } from '#foundation/data.ts';
import type { Input, QuestionWording } from '#schemas/generated/config.ts';
import { useOptionalText } from '#web/ui/words/use-optional-text.ts';
import { AppForm, type AppFormProps } from './app-form.tsx';
import type { KeptModal } from './drafts.ts';
import { FormModal } from './form-modal.tsx';

type WordsKey<Key = ParseKeys> = Key extends `${infer Words}.questions.${string}.label`
  ? Words
  : never;
type Labelled<
  Words extends string,
  Key = ParseKeys,
> = Key extends `${Words}.questions.${infer Name}.label` ? Name : never;

/** `words` is where its words are in locales/. An input with no label there fails the type checker. */
export type LocaleFormDefinition = {
  [Words in WordsKey]: { id: string; words: Words; inputs: (Input & { name: Labelled<Words> })[] };
}[WordsKey];

/** An input, but for its name, in which staff must say why. */
export const explanation = {
  type: 'text',
  schema: { maxLength: 1000 },
  validation: { required: true },
  meta: { multiline: true },
} as const;

interface LocaleFormProps extends Pick<
  AppFormProps,
  'actions' | 'saved' | 'today' | 'holder' | 'keeper' | 'onSubmit'
> {
  form: LocaleFormDefinition;
  /** Words for options that come from configuration. Any others are under `options`. */
  options?: readonly { code: string; text: string }[];
  /** For the placeholders in its words. */
  values?: Record<string, number>;
}

/** One of the app's own forms, worded by the keys under its `words`. */
export function LocaleForm({ form, options, values, ...rest }: LocaleFormProps): ReactNode {
  const { t } = useTranslation();
  const optionalText = useOptionalText();
  const questions = useMemo(() => {
    const text = (key: string): string | undefined => optionalText(`${form.words}.${key}`, values);
    const wordingOf = ({ name, schema, validation }: Input): QuestionWording => {
      const bounds = Object.keys({ ...validation?.earliest, ...validation?.latest });
      return {
        label: text(`questions.${name}.label`),
        hint: text(`questions.${name}.hint`),
        placeholder: text(`questions.${name}.placeholder`),
        errors: textsOf(['required', 'invalid', 'incomplete', ...bounds], (code) =>
          text(`questions.${name}.${code}`),
        ),
        options: textsOf(
          isList(schema?.enum) ? schema.enum.map(String) : [],
          (id) => options?.find(({ code }) => code === id)?.text ?? text(`options.${id}`),
        ),
      };
    };
    return Object.fromEntries(form.inputs.map((input) => [input.name, wordingOf(input)]));
  }, [form, options, values, optionalText]);
  return (
    <AppForm {...rest} form={form} questions={questions} submitLabel={t(`${form.words}.submit`)} />
  );
}

interface KeptFormModalProps extends Omit<LocaleFormProps, 'keeper'> {
  modal: KeptModal;
  title: string;
  intro?: string;
}

/** The same in a modal, which has its unsaved answers again after a reload. */
export function KeptFormModal({ modal, title, intro, ...form }: KeptFormModalProps): ReactNode {
  return (
    <FormModal open={modal.isOpen} title={title} intro={intro} onClose={modal.close}>
      <LocaleForm {...form} keeper={modal.keeper} />
    </FormModal>
  );
}

function textsOf(
  codes: string[],
  textOf: (code: string) => string | undefined,
): Record<string, string> {
  return Object.fromEntries(
    codes.flatMap((code) => {
      const text = textOf(code);
      return text === undefined ? [] : [[code, text]];
    }),
  );
}
