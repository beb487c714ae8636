import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { answerPath } from '#web/shared/navigation/paths.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { ReferralReasons } from '#web/shared/proposal/referral-reasons.tsx';

/** Says straight after a section that it will refer the quote, so that nobody fills in the rest for nothing. */
export function EarlyReferral(): ReactNode {
  const { t } = useTranslation();
  const { hash } = useLocation();
  const { proposal, basePath } = useOpenProposal();
  const { quote, status } = proposal;
  // Someone who has followed a link to an answer has just read this.
  if (!quote.referredAnswers?.length || status === 'REFERRAL' || hash) return null;
  return (
    <section className="card stack">
      <h2 className="card-heading">{t('referral.early.heading')}</h2>
      <ReferralReasons quote={quote} pathOf={(answer) => answerPath(basePath, answer)} />
      <p className="muted">{t('referral.early.text', { reference: proposal.externalReference })}</p>
    </section>
  );
}
