// A renewed term has no page. Its links lead to the term that took its place, which says so.
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Scheme } from '#schemas/generated/api.ts';
import { policyPath } from '#web/shared/navigation/paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

const renewed = 'renewed';

interface NextTermProps {
  scheme: Scheme;
  policyId: string;
  /** The path that was asked for under the old term. */
  page?: string;
}

export function ToNextTerm({ scheme, policyId, page = '' }: NextTermProps): ReactNode {
  const { search } = useLocation();
  // A change or cancellation that was under way belonged to the old term.
  const kept = /^(billing|documents|claims|details|finance|uploads)\b/.test(page)
    ? `/${page}${search}`
    : '';
  return <Navigate to={policyPath(scheme, policyId) + kept} state={renewed} replace />;
}

export function RenewedNotice(): ReactNode {
  const { t } = useTranslation();
  const { day } = useFormatters();
  const { policy, basePath } = useOpenPolicy();
  const { state }: { state: unknown } = useLocation();
  if (state !== renewed) return null;
  const date = day(policy.policyDetail.inceptedAt);
  return (
    <Notice tone="info" heading={t('renewal.renewed.heading', { date })}>
      <div className="notice-prompt">
        <p>
          {t('renewal.renewed.text')} {policy.cancellation && t('renewal.renewed.unwanted')}
        </p>
        {policy.cancellation && (
          <Button variant="secondary" component={Link} to={`${basePath}/cancel`}>
            {t('renewal.renewed.cancel')}
          </Button>
        )}
      </div>
    </Notice>
  );
}
