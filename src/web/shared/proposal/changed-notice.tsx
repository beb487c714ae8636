import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Notice } from '#web/ui/notice.tsx';

/** For someone who was brought back because the quote changed under them. */
export function ChangedNotice(): ReactNode {
  const { t } = useTranslation();
  if (useLocation().state !== 'changed') return null;
  return (
    <Notice tone="warning" heading={t('obstacles.changed.title')}>
      {t('obstacles.changed.text')}
    </Notice>
  );
}
