import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { WithPrice } from '#web/shared/pricing/with-price.tsx';
import { Endorsements } from '#web/shared/proposal/endorsements.tsx';
import { ProductDocuments } from '#web/shared/proposal/product-documents.tsx';
import { AcceptedNotice } from '#web/shared/referral/accepted-notice.tsx';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Page } from '#web/ui/page.tsx';
import { Comparison } from './comparison.tsx';
import { Sections } from './sections.tsx';
import { useRenewal } from './use-renewal.ts';

export function RenewalPage(): ReactNode {
  const { t } = useTranslation();
  const { proposal, product, basePath, notice, when, frame } = useRenewal();
  return (
    <Page
      {...frame}
      variant="wide"
      heading={t('renewal.heading')}
      subheading={t('renewal.intro', when)}
    >
      {!notice.hasPaymentMethod && (
        <Notice tone="warning" heading={t('renewal.noMethod.heading')}>
          {t('renewal.noMethod.text')}
        </Notice>
      )}
      <WithPrice priceFirst>
        <AcceptedNotice />
        <Comparison />
        <Sections />
        <Endorsements />
        <section className="stack">
          <h2>{t('renewal.documents')}</h2>
          <ProductDocuments proposal={proposal} />
        </section>
        <section className="card stack">
          <h2 className="card-heading">{t('renewal.leave.heading')}</h2>
          <p>{t('renewal.leave.text', when)}</p>
          <div className="actions">
            {product.autoRenewalOptions.includes(false) ? (
              <Button variant="secondary" component={Link} to={`${basePath}/opt-out`}>
                {t('renewal.leave.action')}
              </Button>
            ) : (
              <ChatButton />
            )}
          </div>
        </section>
      </WithPrice>
    </Page>
  );
}
