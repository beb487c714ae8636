import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { signInPathFrom } from '#web/shared/session/session.ts';
import { TickList } from '#web/ui/lists/tick-list.tsx';

const features = ['policies', 'quotes', 'details'] as const;

export function SignInBox(): ReactNode {
  const { t } = useTranslation();
  const here = useLocation();
  return (
    <section className="card create-quote">
      <div>
        <h2>{t('signIn.promotion.heading')}</h2>
        <p className="muted">{t('signIn.promotion.text')}</p>
      </div>
      <Button variant="secondary" component={Link} to={signInPathFrom(here)}>
        {t('signIn.action')}
      </Button>
      <TickList items={features.map((feature) => t(`signIn.promotion.features.${feature}`))} />
    </section>
  );
}
