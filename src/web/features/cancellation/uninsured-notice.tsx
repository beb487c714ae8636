import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

/** For a cancellation that takes back cover which has already run. */
export function UninsuredNotice(): ReactNode {
  const { t } = useTranslation();
  const { moment } = useFormatters();
  const { inceptedAt } = useOpenPolicy().policy.policyDetail;
  return (
    <Notice tone="warning" heading={t('cancellation.uninsured.heading')}>
      {t('cancellation.uninsured.text', { moment: moment(inceptedAt) })}
    </Notice>
  );
}
