import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { AppForm } from '#web/shared/forms/app-form.tsx';
import { keeperFor } from '#web/shared/forms/drafts.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Page } from '#web/ui/page.tsx';
import { cancellationForm, cancellationWording, formId } from './cancellation-form.ts';
import { UninsuredNotice } from './uninsured-notice.tsx';

export function QuestionsPage({ saved }: { saved: unknown }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { policy, basePath } = useOpenPolicy();
  const asked = useMemo(
    () => ({ form: cancellationForm(policy), questions: cancellationWording(policy, t) }),
    [policy, t],
  );
  const keeper = keeperFor(policy.policyId, formId);
  const takesBackCover =
    policy.cancellation?.rule === 'CoolingOff' && policy.policyDetail.policyStatus === 'ACTIVE';

  async function submit(state: Answers): Promise<void> {
    keeper.forget();
    // This entry keeps them too, for the browser's Back button.
    await navigate(`${basePath}/cancel`, { state, replace: true });
    await navigate(`${basePath}/cancel/confirm`, { state });
  }

  return (
    <Page
      back={{ text: t('cancellation.back'), to: basePath }}
      upperHeader={t('account.policies.number', { number: policy.policyNumber })}
      heading={t('cancellation.title')}
      subheading={t('cancellation.intro')}
    >
      <div className="stack stack-loose">
        {takesBackCover && <UninsuredNotice />}
        <AppForm
          {...asked}
          saved={saved}
          today={policy.today}
          keeper={keeper}
          submitLabel={t('cancellation.continue')}
          actions={
            <Button variant="text" component={Link} to={basePath} onClick={keeper.forget}>
              {t('cancellation.keep')}
            </Button>
          }
          onSubmit={submit}
        />
      </div>
    </Page>
  );
}
