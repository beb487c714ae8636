import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePurchaseActions } from '#web/api/purchase.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';
import { Switch } from '#web/ui/switch.tsx';

export function AutoRenewal(): ReactNode {
  const { t } = useTranslation();
  const effectId = useId();
  const { proposal, product, scheme } = useOpenProposal();
  const { chooseAutoRenewal } = usePurchaseActions(proposal.proposalCode);
  const [unsaved, setUnsaved] = useState<boolean>();
  const choose = useAction(async (wanted: boolean) => {
    setUnsaved(wanted);
    await chooseAutoRenewal(wanted).finally(() => setUnsaved(undefined));
  });
  const enabled = unsaved ?? proposal.autoRenewalEnabled;
  if (scheme.kind === 'DRIVEAWAY') return null;
  return (
    <section className="stack">
      <h2>{t('summary.renewal.heading')}</h2>
      <div className="card auto-renewal">
        {product.autoRenewalOptions.includes(!proposal.autoRenewalEnabled) && (
          <Switch
            label={t('summary.renewal.label')}
            describedBy={effectId}
            checked={enabled}
            onChange={choose.run}
          />
        )}
        <p id={effectId} className="muted">
          {t(enabled ? 'summary.renewal.on' : 'summary.renewal.off')}
        </p>
      </div>
    </section>
  );
}
