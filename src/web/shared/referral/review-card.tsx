import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { permissions } from '#domain/permissions.ts';
import { Button } from '#renderer/react/index.ts';
import type { ReferralStatus } from '#schemas/generated/api.ts';
import { useAskForReview, useReferralNews } from '#web/api/referrals.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { referralPath } from '#web/shared/navigation/paths.ts';
import { useViewer } from '#web/shared/session/session.ts';
import { Badge } from '#web/ui/notice.tsx';

export const reviewTones = {
  WAITING: 'info',
  ACCEPTED: 'success',
  DECLINED: 'warning',
  LAPSED: 'warning',
} as const;

interface ReviewCardProps {
  kind: 'quote' | 'renewal' | 'change';
  /** The proposal's code, or the adjustment's id. */
  id: string;
  status?: ReferralStatus;
  /** What the customer can do next. */
  children?: ReactNode;
}

/** Offers a review by an underwriter, and then says where it stands. */
export function ReviewCard({ kind, id, status, children }: ReviewCardProps): ReactNode {
  const { t } = useTranslation();
  const subject = { of: kind === 'change' ? kind : 'proposal', id } as const;
  const ask = useAction(useAskForReview(subject));
  const mayDecide = useViewer().permissions.includes(permissions.decideReferrals);
  useReferralNews(subject, status);
  if (!status) return null;
  const isOpen = status === 'OFFERED' || status === 'WAITING';
  return (
    <section className="card stack">
      <div className="stack" aria-live="polite">
        <div className="spread spread-wrap">
          <h2 className="card-heading">{t(`referral.review.${status}.heading`)}</h2>
          {status !== 'OFFERED' && (
            <Badge tone={reviewTones[status]}>{t(`referral.review.${status}.badge`)}</Badge>
          )}
        </div>
        <p>{t(`referral.review.${status}.${kind}`)}</p>
      </div>
      {(status === 'OFFERED' || (isOpen && mayDecide) || children) && (
        <div className="actions">
          {status === 'OFFERED' && (
            <Button loading={ask.pending} onClick={() => ask.run()}>
              {t('referral.review.ask')}
            </Button>
          )}
          {isOpen && mayDecide && (
            <Button variant="secondary" component={Link} to={referralPath(subject.of, id)}>
              {t('underwriting.open')}
            </Button>
          )}
          {children}
        </div>
      )}
    </section>
  );
}
