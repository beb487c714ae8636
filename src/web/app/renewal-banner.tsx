import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/button.tsx';
import type { Policy } from '#schemas/generated/api.ts';
import { usePolicyActions } from '#web/api/policies.ts';
import { Notice } from '#web/ui/notice.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';
import { showSnackbar } from './messages.ts';
import { renewalPath } from './paths.ts';
import { activeScheduleOf } from './proposal-details.ts';
import { ChatButton } from './support-links.tsx';
import { useAction } from './use-action.ts';
import { useFigures } from './use-figures.ts';
import './renewal-banner.css';

const tones = { in: 'info', out: 'warning', referred: 'error' } as const;

function bannerOf({ policyDetail, renewalProposal }: Policy): keyof typeof tones | undefined {
  if (policyDetail.renewalStopped) return undefined;
  if (renewalProposal?.status === 'REFERRAL') return 'referred';
  if (renewalProposal?.status !== 'QUOTE') return undefined;
  return policyDetail.autoRenewalEnabled ? 'in' : 'out';
}

/** `named` says which policy it is about, for a page that has several. */
export function RenewalBanner({ policy, named }: { policy: Policy; named?: boolean }): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { day, moment, money } = useFigures();
  const { chooseAutoRenewal } = usePolicyActions(policy.policyId);
  const optIn = useAction(async () => {
    await chooseAutoRenewal(true);
    showSnackbar(t('renewal.banner.out.done'));
  });
  const kind = bannerOf(policy);
  const { renewalProposal: proposal, policyDetail } = policy;
  if (!kind || !proposal) return null;

  const { expiredAt, autoRenewalEnabled } = policyDetail;
  const mayOptIn = kind === 'out' && policy.autoRenewalOptions.includes(true);
  const schedule = kind === 'referred' ? undefined : activeScheduleOf(proposal.quote);
  const say = (key: string): string =>
    t(`renewal.banner.${kind}.${key}`, {
      date: day(expiredAt),
      moment: moment(expiredAt),
      amount: schedule && money(schedule.totals.discountedAmount),
      per: schedule && t(`quote.schedules.${schedule.type}.per`),
    });
  return (
    <Notice tone={tones[kind]} heading={say('heading')}>
      <div className="renewal-banner">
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
