import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { regularPayment } from '#domain/credit/payments.ts';
import { Button } from '#renderer/react/index.ts';
import type { CoverStanding, Policy } from '#schemas/generated/api.ts';
import { showSnackbar } from '#web/shared/messages/messages.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { renewalPath } from '#web/shared/navigation/paths.ts';
import { activeScheduleOf } from '#web/shared/proposal/proposal-details.ts';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { useFormatters } from '#web/ui/words/use-formatters.ts';
import { useRenewalChoice } from './use-renewal-choice.ts';

const tones = { in: 'info', out: 'warning', waiting: 'warning', referred: 'error' } as const;

const banners: Partial<Record<CoverStanding['renewal'], keyof typeof tones>> = {
  OFFERED: 'in',
  OPTED_OUT: 'out',
  REFERRED: 'referred',
};

/** `named` says which policy it is about, for a page that has several. */
export function RenewalBanner({ policy, named }: { policy: Policy; named?: boolean }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { day, moment, money } = useFormatters();
  const choose = useRenewalChoice(policy.policyId);
  const optIn = useAction(async () => {
    if (await choose(true)) showSnackbar(t('renewal.banner.out.done'));
  });
  const { renewal, endsAt } = policy.standing.cover;
  const { renewalProposal: proposal, policyDetail } = policy;
  const isWaiting = renewal === 'REFERRED' && proposal?.referral === 'WAITING';
  const kind = isWaiting ? 'waiting' : banners[renewal];
  if (!kind || !proposal) return null;

  const { autoRenewalEnabled } = policyDetail;
  const mayOptIn = kind === 'out' && policy.autoRenewalOptions.includes(true);
  const schedule = renewal === 'REFERRED' ? undefined : activeScheduleOf(proposal.quote);
  const say = (key: 'heading' | 'text' | 'action'): string =>
    t(`renewal.banner.${kind}.${key}`, {
      date: day(endsAt),
      moment: moment(endsAt),
      amount: schedule && money(regularPayment(schedule)),
      per: schedule && t(`quote.schedules.${schedule.type}.per`),
    });
  return (
    <Notice tone={tones[kind]} heading={say('heading')}>
      <div className="notice-prompt">
        <p>
          {named && `${t('account.policies.number', { number: policy.policyNumber })}. `}
          {say('text')}
        </p>
        {autoRenewalEnabled && (
          <Button component={Link} to={renewalPath(schemeOf(site, policy.schemeCode), proposal)}>
            {say('action')}
          </Button>
        )}
        {mayOptIn && (
          <Button loading={optIn.pending} onClick={() => optIn.run()}>
            {say('action')}
          </Button>
        )}
        {!autoRenewalEnabled && !mayOptIn && <ChatButton />}
      </div>
    </Notice>
  );
}
