import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/react/index.ts';
import { useApi } from '#web/api/client/client.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import { contactPath } from '#web/shared/navigation/paths.ts';
import { useOpenPolicy } from '#web/shared/policy/open-policy.tsx';
import { Icon } from '#web/ui/icon.tsx';
import { telHref } from '#web/ui/link-to.ts';
import { useSite } from '#web/ui/site.ts';

const steps = ['safety', 'details', 'tell'] as const;

function OnlineClaim(): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const api = useApi();
  const { support, footer } = useSite();
  const { policy, basePath } = useOpenPolicy();
  const hasStarted = policy.policyDetail.policyStatus !== 'PENDING';
  const privacy = footer.links.find((link) => link.id === 'privacy' && link.href.startsWith('/'));
  const leaving = useAction(async () => {
    const body = {
      policyId: policy.policyId,
      privacyPolicyUrl: privacy?.href ?? contactPath,
      callbackUrl: `${basePath}/claims`,
      telephone: support.phone,
      email: support.email,
    };
    const { url } = await api.post('/api/fnol/link', { body });
    location.assign(url);
  });
  return (
    <>
      <Button
        disabled={!hasStarted}
        loading={leaving.pending}
        aria-describedby={hasStarted ? undefined : id}
        onClick={() => leaving.run()}
      >
        {t('claims.how.online')}
      </Button>
      {!hasStarted && (
        <p id={id} className="small muted">
          {t('claims.how.notStarted')}
        </p>
      )}
    </>
  );
}

export function HowToClaim(): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const { phone } = useSite().support;
  const { policy, scheme } = useOpenPolicy();
  return (
    <section className="card stack" aria-labelledby={id}>
      <h2 id={id} className="card-heading">
        {t('claims.how.heading')}
      </h2>
      <ol className="bullets">
        {steps.map((step) => (
          <li key={step}>{t(`claims.how.${step}`, { policyNumber: policy.policyNumber })}</li>
        ))}
      </ol>
      {scheme.onlineClaims && <OnlineClaim />}
      <Button variant="secondary" href={telHref(phone)}>
        <Icon name="phone" />
        {t('claims.how.call', { phone })}
      </Button>
    </section>
  );
}
