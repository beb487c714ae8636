import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { retrievePath } from '#web/shared/navigation/paths.ts';

export function RetrieveBox(): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="card create-quote">
      <div>
        <h2>{t('retrieve.home.heading')}</h2>
        <p className="muted">{t('retrieve.home.text')}</p>
      </div>
      <Button variant="secondary" component={Link} to={retrievePath}>
        {t('retrieve.action')}
      </Button>
    </section>
  );
}
