import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Quote, ReferredAnswer } from '#schemas/generated/api.ts';
import { Notice } from '#web/ui/notice.tsx';

interface ReferralReasonsProps {
  quote: Quote;
  /** Where an answer is changed, if it can be. */
  pathOf?: (answer: ReferredAnswer) => string | undefined;
}

/** Why a quote is referred, with the driver whom each reason is about and a way to its answer. */
export function ReferralReasons({ quote, pathOf }: ReferralReasonsProps): ReactNode {
  const { t } = useTranslation();
  const { referralReasons, referredAnswers = [] } = quote;
  const general = referralReasons
    .filter(({ code }) => referredAnswers.every((answer) => answer.code !== code))
    .map(({ message }) => message);
  return (
    <div className="stack">
      {referredAnswers.map((answer) => {
        const { code, profileCode, driver, message } = answer;
        const path = pathOf?.(answer);
        return (
          <Notice key={`${code} ${profileCode}`} tone="info" heading={driver}>
            {message}{' '}
            {path && (
              <Link to={path}>
                {t('referral.check')}
                <span className="visually-hidden">
                  : {driver} {message}
                </span>
              </Link>
            )}
          </Notice>
        );
      })}
      {[...new Set(general)].map((message) => (
        <Notice key={message} tone="info">
          {message}
        </Notice>
      ))}
    </div>
  );
}
