import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#web/ui/site.ts';

const promises = ['banks', 'notice', 'refund', 'repay', 'cancel'] as const;

export function Guarantee({ open }: { open?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { name } = useSite();
  return (
    <details className="card guarantee" open={open}>
      <summary>{t('paying.guarantee.title')}</summary>
      <ul className="bullets small">
        {promises.map((promise) => (
          <li key={promise}>{t(`paying.guarantee.${promise}`, { name })}</li>
        ))}
      </ul>
    </details>
  );
}
