import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useRoutes } from 'react-router-dom';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Page } from '#web/ui/page.tsx';
import { useSite } from '#web/ui/site.ts';
import { ConfirmPage } from './confirm-page.tsx';
import { QuestionsPage } from './questions-page.tsx';

function ClaimPage(): ReactNode {
  const { t } = useTranslation();
  const { phone } = useSite().support;
  return (
    <Page
      back={{ text: t('cancellation.back'), to: useOpenPolicy().basePath }}
      heading={t('cancellation.claim.heading')}
      subheading={t('cancellation.claim.text', { phone })}
    >
      <div className="actions">
        <ChatButton />
      </div>
    </Page>
  );
}

/** The answers travel between the two steps as the history entry's state. */
export default function CancellationRoutes(): ReactNode {
  const { policy, basePath } = useOpenPolicy();
  const answers: unknown = useLocation().state;
  const toPolicy = <Navigate to={basePath} replace />;
  const step = useRoutes([
    { index: true, element: <QuestionsPage saved={answers} /> },
    {
      path: 'confirm',
      element: answers ? (
        <ConfirmPage answers={answers} />
      ) : (
        <Navigate to={`${basePath}/cancel`} replace />
      ),
    },
    { path: '*', element: toPolicy },
  ]);
  if (!policy.cancellation) return toPolicy;
  return policy.cancellation.blockedByClaim ? <ClaimPage /> : step;
}
