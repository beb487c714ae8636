import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import { useProposals } from '#web/api/proposals.ts';
import { FailurePage } from '#web/shared/messages/failure-page.tsx';
import { retrievePath } from '#web/shared/navigation/paths.ts';
import { signInPathFrom } from '#web/shared/session/session.ts';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { TickList } from '#web/ui/lists/tick-list.tsx';
import { brandFileUrl, useSite } from '#web/ui/site.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { usePageArrival } from '#web/ui/use-page-arrival.ts';
import { LinkOffer } from './link-offer.tsx';
import { Purchases } from './purchases.tsx';
import { CreateQuoteCards, ProposalList } from './quote-cards.tsx';
import './home.css';

const steps = ['car', 'drivers', 'price'] as const;

function Hero(): ReactNode {
  const { t } = useTranslation();
  const { heroImage } = useSite().theme;
  const heading = usePageArrival(t('home.title'));
  return (
    <div className="hero on-dark">
      <div className="site-width hero-text">
        <h1 ref={heading} tabIndex={-1}>
          {t('home.headline')}
        </h1>
        <p>{t('home.lead')}</p>
      </div>
      {heroImage && <img src={brandFileUrl(heroImage)} alt="" />}
    </div>
  );
}

function RetrieveBox(): ReactNode {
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

const features = ['policies', 'quotes', 'details'] as const;

function SignInBox(): ReactNode {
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

export function HomePage(): ReactNode {
  const { t } = useTranslation();
  const { support } = useSite();
  const { data: proposals, error } = useProposals();
  if (error && !proposals) return <FailurePage error={error} />;
  return (
    <>
      <Hero />
      <div className="site-width home">
        <div className="stack">
          <LinkOffer />
          {proposals ? (
            <>
              <Purchases proposals={proposals} />
              <ProposalList proposals={proposals} />
              <CreateQuoteCards proposals={proposals} />
              <RetrieveBox />
              <SignInBox />
            </>
          ) : (
            <Skeleton height="16rem" />
          )}
        </div>
        {proposals && (
          <>
            <section>
              <h2 className="home-heading">{t('home.steps.heading')}</h2>
              <ol className="plain-list home-steps">
                {steps.map((step) => (
                  <li key={step}>
                    <h3>{t(`home.steps.${step}.title`)}</h3>
                    <p className="muted">{t(`home.steps.${step}.text`)}</p>
                  </li>
                ))}
              </ol>
            </section>
            <section className="spread spread-wrap home-help">
              <div>
                <h2>{t('home.help.heading')}</h2>
                <p className="muted">{t('home.help.text', { phone: support.phone })}</p>
              </div>
              <ChatButton />
            </section>
          </>
        )}
      </div>
    </>
  );
}
