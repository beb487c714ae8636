import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Scheme } from '#schemas/generated/api.ts';
import './upsell-banner.css';

/** The child is the button that leads to the offer. */
export function UpsellBanner({
  scheme,
  children,
}: {
  scheme: Scheme;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <section className="card spread spread-wrap upsell-banner" aria-labelledby="upsell-heading">
      <div>
        <p className="eyebrow">{t('upgrade.offer')}</p>
        <h2 id="upsell-heading" className="card-heading">
          {scheme.name}
        </h2>
        <p className="muted">{scheme.summary}</p>
      </div>
      {children}
    </section>
  );
}
