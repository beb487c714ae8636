import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

/** `what` tells it from the page's other Change links, for someone who hears them as a list. */
export function ChangeLink({ what, to }: { what: string; to: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Link to={to} aria-label={t('summary.changeNamed', { what })}>
      {t('form.change')}
    </Link>
  );
}
