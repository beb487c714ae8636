import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { screensOf } from '#web/shared/policy/policy-screens.ts';
import { coversOnOffer } from '#web/shared/proposal/proposal-details.ts';
import { ChatButton } from '#web/shared/support/chat-button.tsx';
import { Icon, type IconName } from '#web/ui/icon.tsx';
import { useSite } from '#web/ui/site.ts';

interface PolicyAction {
  path: 'management' | 'add-ons' | 'excess' | 'cancel';
  icon: IconName;
  allowed: unknown;
}

function Actions(): ReactNode {
  const { t } = useTranslation();
  const { policy, quote, basePath } = useOpenPolicy();
  const { management, cancellation } = policy;
  const actions: PolicyAction[] = [
    { path: 'management', icon: 'vehicle', allowed: management?.sections.length },
    { path: 'add-ons', icon: 'plus', allowed: management && coversOnOffer(quote).length },
    { path: 'excess', icon: 'shield', allowed: management?.excessAdjustable },
    { path: 'cancel', icon: 'cross', allowed: cancellation },
  ];
  const offered = actions.filter(({ allowed }) => allowed);
  if (offered.length === 0) return null;
  return (
    <section className="card">
      <h2 className="card-heading">{t('policy.actions.heading')}</h2>
      <ul className="plain-list policy-actions">
        {offered.map(({ path, icon }) => (
          <li key={path}>
            <Link to={`${basePath}/${path}`}>
              <Icon name={icon} />
              {t(`policy.actions.${path}`)}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function UploadCard(): ReactNode {
  const { t } = useTranslation();
  const { policy, scheme, basePath } = useOpenPolicy();
  if (!scheme.uploads?.length || !screensOf(policy).includes('uploads')) return null;
  return (
    <section className="card">
      <h2 className="card-heading">{t('uploads.heading')}</h2>
      <ul className="plain-list policy-actions">
        {scheme.uploads.map(({ settings, wording }) => (
          <li key={settings.id}>
            <Link to={`${basePath}/uploads/${settings.id}`}>
              <Icon name="upload" />
              {wording.title}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PolicySidebar(): ReactNode {
  const { t } = useTranslation();
  const { phone } = useSite().support;
  const { policyNumber } = useOpenPolicy().policy;
  return (
    <div className="stack policy-sidebar">
      <Actions />
      <UploadCard />
      <section className="card stack">
        <h2 className="card-heading">{t('policy.help.heading')}</h2>
        <p className="muted">{t('policy.help.text', { phone, number: policyNumber })}</p>
        <ChatButton />
      </section>
    </div>
  );
}
