import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router-dom';
import { Button, Form, RendererProvider } from '#renderer/react/index.ts';
import type { Answers } from '#schemas/generated/config.ts';
import type { Product } from '#web/api/products.ts';
import { keeperFor } from '#web/shared/forms/drafts.ts';
import { useProductRenderer } from '#web/shared/forms/use-proposal-renderer.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Page } from '#web/ui/page.tsx';
import { cancellationForm, cancellationWording, formId, validators } from './cancellation-form.ts';
import { UninsuredNotice } from './uninsured-notice.tsx';

export function QuestionsPage({ saved }: { saved: unknown }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { policy, product, basePath } = useOpenPolicy();
  const asked = useMemo(
    (): Product => ({
      ...product,
      sections: [cancellationForm(policy)],
      forms: [],
      validators,
      wording: { [formId]: cancellationWording(policy, (key) => t(key)) },
    }),
    [policy, product, t],
  );
  const renderer = useProductRenderer(asked, policy.today);
  const answers = useMemo(() => ({ [formId]: saved ?? {} }), [saved]);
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
        <RendererProvider {...renderer}>
          <Form
            formId={formId}
            answers={answers}
            keeper={keeper}
            submitLabel={t('cancellation.continue')}
            actions={
              <Button variant="text" component={Link} to={basePath} onClick={keeper.forget}>
                {t('cancellation.keep')}
              </Button>
            }
            onSubmit={submit}
          />
        </RendererProvider>
      </div>
    </Page>
  );
}
