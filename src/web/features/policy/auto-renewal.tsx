import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/index.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { useRenewalChoice } from '#web/shared/policy/use-renewal-choice.ts';
import { IconDisc } from '#web/ui/icon.tsx';
import { useFormatters } from '#web/ui/words/use-formatters.ts';

export function AutoRenewal(): ReactNode {
  const { t } = useTranslation();
  const { policy, product } = useOpenPolicy();
  const { moment } = useFormatters();
  const choose = useRenewalChoice(policy.policyId);
  const enabled = policy.policyDetail.autoRenewalEnabled;
  const { renewal, renews, endsAt } = policy.standing.cover;
  const toggle = useAction(async () => {
    await choose(!enabled);
  });
  if (!product.allowModifyAutoRenewal || renewal === 'NONE' || renewal === 'CANCELLED') return null;
  const choice = enabled ? 'policy.renewal.on' : 'policy.renewal.off';
  const ending = renewal === 'REFERRED' ? 'policy.renewal.referred' : 'policy.renewal.ends';
  return (
    <section className="stack">
      <h2>{t('summary.renewal.heading')}</h2>
      <div className="card stack policy-renewal">
        <p className="policy-renewal-state" aria-live="polite">
          <IconDisc name={renews ? 'check' : 'cross'} />
          {t(renewal === 'REFERRED' ? 'renewal.banner.out.heading' : choice)}
        </p>
        <p className="muted">
          {t(renews ? 'summary.renewal.on' : ending, { moment: moment(endsAt) })}
        </p>
        <Button
          variant="secondary"
          disabled={!policy.autoRenewalOptions.includes(!enabled)}
          loading={toggle.pending}
          onClick={() => toggle.run()}
        >
          {t(enabled ? 'policy.renewal.turnOff' : 'policy.renewal.turnOn')}
        </Button>
      </div>
    </section>
  );
}
