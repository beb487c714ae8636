import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/button.tsx';
import { usePolicyActions } from '#web/api/policies.ts';
import { useOpenPolicy } from '#web/app/open-policy.tsx';
import { useAction } from '#web/app/use-action.ts';
import { IconDisc } from '#web/ui/icon.tsx';

export function AutoRenewal(): ReactNode {
  const { t } = useTranslation();
  const { policy, product } = useOpenPolicy();
  const { chooseAutoRenewal } = usePolicyActions(policy.policyId);
  const { autoRenewalEnabled: enabled, renewalStopped } = policy.policyDetail;
  const toggle = useAction(async () => {
    await chooseAutoRenewal(!enabled);
  });
  if (!product.allowModifyAutoRenewal || renewalStopped) return null;
  return (
    <section className="stack">
      <h2>{t('summary.renewal.heading')}</h2>
      <div className="card stack policy-renewal">
        <p className="policy-renewal-state" aria-live="polite">
          <IconDisc name={enabled ? 'check' : 'cross'} />
          {t(enabled ? 'policy.renewal.on' : 'policy.renewal.off')}
        </p>
        <p className="muted">{t(enabled ? 'summary.renewal.on' : 'summary.renewal.off')}</p>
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
