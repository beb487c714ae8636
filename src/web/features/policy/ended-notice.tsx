import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '#web/ui/notice.tsx';

/** For a policy with no tabs, as driveaway cover is once it has been cancelled from its start. */
export function EndedNotice(): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice tone="info" heading={t('policy.ended.heading')}>
      {t('policy.ended.text')}
    </Notice>
  );
}
