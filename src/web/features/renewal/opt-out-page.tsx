import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { AppForm } from '#web/shared/forms/app-form.tsx';
import { reasonInputs, reasonOf, reasonWording } from '#web/shared/forms/reason-question.ts';
import { showError, showSnackbar } from '#web/shared/messages/messages.ts';
import { useRenewalChoice } from '#web/shared/policy/use-renewal-choice.ts';
import { Page } from '#web/ui/page.tsx';
import { useRenewal } from './use-renewal.ts';

export default function OptOutPage(): ReactNode {
  const { t } = useTranslation();
  const { basePath, notice, source, when, frame } = useRenewal();
  const choose = useRenewalChoice(source.policyId);
  const reasons = notice.optOutReasons;
  const asked = useMemo(
    () => ({
      form: { id: 'opt-out', inputs: reasonInputs(reasons.map(({ code }) => code)) },
      questions: reasonWording(t, t('renewal.optOut.reason'), reasons),
    }),
    [reasons, t],
  );

  // A renewal that is opted out of has no screens, so its routes then lead home.
  const submit = (given: Answers): Promise<void> =>
    choose(false, reasonOf(given)).then((isDone) => {
      if (isDone) showSnackbar(t('renewal.optOut.done'));
    }, showError);

  return (
    <Page
      {...frame}
      back={{ text: t('renewal.backToRenewal'), to: basePath }}
      heading={t('renewal.leave.action')}
      subheading={t('renewal.optOut.intro', when)}
    >
      <AppForm
        {...asked}
        submitLabel={t('renewal.optOut.submit')}
        actions={
          <Button variant="text" component={Link} to={basePath}>
            {t('renewal.optOut.keep')}
          </Button>
        }
        onSubmit={submit}
      />
    </Page>
  );
}
