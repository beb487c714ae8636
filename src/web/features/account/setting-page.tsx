import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { sameValue } from '#foundation/data.ts';
import { Form } from '#renderer/react/index.ts';
import type { FieldError } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { useApi } from '#web/api/client/client.ts';
import { usePolicyholder } from '#web/api/policyholder.ts';
import { showError, showSnackbar } from '#web/shared/messages/messages.ts';
import { accountPath } from '#web/shared/navigation/paths.ts';
import { Page } from '#web/ui/page.tsx';
import type { Setting } from './settings-page.tsx';

export function SettingPage({ form, wording, saved }: Setting): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const navigate = useNavigate();
  const { mutate } = usePolicyholder();
  const [answers] = useState({ [form.id]: saved });

  async function save(data: Answers): Promise<FieldError[] | undefined> {
    try {
      if (!sameValue(data, saved)) {
        // An answer that was cleared has to be sent to be forgotten.
        const settings = Object.fromEntries(
          form.inputs.map(({ name }) => [name, data[name] ?? null]),
        );
        const updated = await api.patch('/api/policyholder', { body: { settings } });
        await mutate(updated, { revalidate: false });
        showSnackbar(t('account.settings.saved', { what: wording.title }));
      }
      await navigate(accountPath);
      return undefined;
    } catch (error) {
      const refusals = problemOf(error)?.errors;
      if (!refusals) showError(error);
      return refusals;
    }
  }

  return (
    <Page
      back={{ text: t('account.heading'), to: accountPath }}
      title={wording.title}
      heading={wording.heading ?? wording.title}
      subheading={wording.intro}
    >
      <Form
        formId={form.id}
        answers={answers}
        submitLabel={wording.submit ?? t('account.settings.save')}
        onSubmit={save}
      />
    </Page>
  );
}
