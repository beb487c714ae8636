import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Difference } from '#schemas/generated/api.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { useDecideReferral, useReferralCase, type ReferralSubject } from '#web/api/referrals.ts';
import { keeperFor } from '#web/shared/forms/drafts.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { Detail, DetailList } from '#web/ui/lists/detail-list.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { LineTable } from '../price/line-table.tsx';
import { DecisionForm } from './decision-form.tsx';
import { RulesMet } from './rules-met.tsx';
import '../price/price.css';

function Stated({ answers }: { answers: Difference[] }): ReactNode {
  const { t } = useTranslation();
  return [...new Set(answers.map(({ subject }) => subject))].map((subject) => (
    <div key={subject}>
      <h3>{subject}</h3>
      <DetailList>
        {answers
          .filter((answer) => answer.subject === subject)
          .map(({ label, before, after = '–' }, index) => (
            <Detail key={index} label={label}>
              {before === undefined ? after : t('underwriting.was', { before, after })}
            </Detail>
          ))}
      </DetailList>
    </div>
  ));
}

interface ReferralCaseProps {
  subject: ReferralSubject;
  /** Also called when it turns out to need no decision any more. */
  onDecided?: () => Promise<void>;
}

export function ReferralCase({ subject, onDecided }: ReferralCaseProps): ReactNode {
  const { t } = useTranslation();
  const { data: referral, error, mutate } = useReferralCase(subject);
  const send = useDecideReferral(subject);
  const keeper = keeperFor(subject.id, 'underwriting');
  const [hasChanged, setChanged] = useState(false);
  if (error)
    return <Notice tone="error">{problemOf(error)?.detail ?? t('underwriting.failed')}</Notice>;
  if (!referral) return <Skeleton height="20rem" />;
  const { obstacle, rules, differences, answers, price, endsPolicy } = referral;

  async function decide(decision: Answers): Promise<void> {
    try {
      await send(decision);
    } catch (refusal) {
      const code = problemOf(refusal)?.code ?? '';
      if (code === 'answers-changed') {
        await mutate();
        return setChanged(true);
      }
      if (!['already-decided', 'work-taken', 'referral-lapsed'].includes(code)) throw refusal;
      showError(refusal);
      // It is still to be decided, and can be taken over.
      if (code === 'work-taken') return onDecided?.();
    }
    keeper.forget();
    await Promise.all([onDecided?.(), mutate()]);
  }

  return (
    <div className="stack">
      {rules.length > 0 && (
        <section className="card stack">
          <h2 className="card-heading">{t('underwriting.rules')}</h2>
          <RulesMet rules={rules} />
        </section>
      )}
      {differences && (
        <section className="card stack">
          <h2 className="card-heading">{t('underwriting.differences')}</h2>
          <Stated answers={differences} />
        </section>
      )}
      <details className="price-version">
        <summary>{t('underwriting.answers')}</summary>
        <div className="card stack">
          <Stated answers={answers} />
        </div>
      </details>
      {price && (
        <details className="price-version">
          <summary>{t('underwriting.price')}</summary>
          <div className="stack">
            {price.lines.map((line) => (
              <LineTable key={line.id} line={line} file={price.file} />
            ))}
          </div>
        </details>
      )}
      {hasChanged && <Notice tone="warning">{t('underwriting.changed')}</Notice>}
      {obstacle && <Notice tone="info">{t(`underwriting.obstacles.${obstacle}`)}</Notice>}
      {obstacle !== 'settled' && obstacle !== 'ended' && (
        <>
          {endsPolicy && <Notice tone="info">{t('underwriting.endsPolicy')}</Notice>}
          <DecisionForm key={keeper.name} referral={referral} keeper={keeper} onSubmit={decide} />
        </>
      )}
    </div>
  );
}
