import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { useApi } from '#web/api/client/client.ts';
import { usePolicyholder } from '#web/api/policyholder.ts';
import { LocaleForm, type LocaleFormDefinition } from '#web/shared/forms/locale-form.tsx';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { accountPath, changeEmailPath } from '#web/shared/navigation/paths.ts';
import { Page } from '#web/ui/page.tsx';

const validation = { required: true };
const addressForm: LocaleFormDefinition = {
  id: 'address',
  words: 'emailChange.address',
  inputs: [{ name: 'email', type: 'email', validation }],
};
const codeForm: LocaleFormDefinition = {
  id: 'confirmation',
  words: 'emailChange.code',
  inputs: [{ name: 'code', type: 'text', validation, meta: { autocomplete: 'one-time-code' } }],
};

function useSendCode(): (email: string) => Promise<unknown> {
  const api = useApi();
  return (email) => api.post('/api/policyholder/email', { body: { email } });
}

function CodeStep({ email }: { email: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const navigate = useNavigate();
  const { mutate } = usePolicyholder();
  const sendCode = useSendCode();
  const resend = useAction(() =>
    sendCode(email).then(
      () => showSnackbar(t('emailChange.code.resent')),
      (error: unknown) => {
        if (problemOf(error)?.status !== 429) throw error;
        showSnackbar(t('emailChange.refusals.tooManyCodes'));
      },
    ),
  );

  async function confirm(answers: Answers): Promise<void> {
    const user = await api.post('/api/policyholder/email/confirm', { answers });
    await mutate(user, { revalidate: false });
    showSnackbar(t('emailChange.done', { email: user.email }));
    await navigate(accountPath, { replace: true });
  }

  return (
    <Page
      variant="narrow"
      back={{ text: t('emailChange.code.other'), to: changeEmailPath }}
      heading={t('emailChange.code.heading')}
      subheading={t('emailChange.code.intro', { email })}
    >
      <LocaleForm
        form={codeForm}

        actions={
          <Button variant="text" loading={resend.pending} onClick={() => resend.run()}>
            {t('emailChange.code.resend')}
          </Button>
        }
        onSubmit={confirm}
      />
    </Page>
  );
}

/** The new address, then its code. The history holds the address between them, through a reload. */
export default function EmailPage(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { state } = useLocation();
  const { data: user } = usePolicyholder();
  const sendCode = useSendCode();

  async function send({ email }: Answers): Promise<void> {
    await sendCode(String(email));
    await navigate(changeEmailPath, { state: email });
  }

  if (typeof state === 'string') return <CodeStep email={state} />;
  return (
    <Page
      variant="narrow"
      back={{ text: t('account.heading'), to: accountPath }}
      heading={t('emailChange.heading')}
      subheading={user && t('emailChange.intro', { email: user.email })}
    >
      <LocaleForm form={addressForm} onSubmit={send} />
    </Page>
  );
}
