import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Button } from '#renderer/react/index.ts';
import type { Proposal } from '#schemas/generated/api.ts';
import { proposalPath } from '#web/shared/navigation/paths.ts';
import { IconDisc } from '#web/ui/icon.tsx';
import { schemeOf, useSite } from '#web/ui/site.ts';

function Purchase({ proposal }: { proposal: Proposal }): ReactNode {
  const { t } = useTranslation();
  const scheme = schemeOf(useSite(), proposal.schemeCode);
  const titleId = useId();
  return (
    <li className="proposal-card">
      <IconDisc name="shield" />
      <div className="proposal-card-text">
        <h3 id={titleId}>{t('account.policies.number', { number: proposal.policyNumber })}</h3>
        <p className="small muted">{t('home.purchases.text', { cover: scheme.name })}</p>
      </div>
      <Button
        variant="secondary"
        component={Link}
        to={proposalPath(scheme, proposal)}
        aria-describedby={titleId}
      >
        {t('home.purchases.view')}
      </Button>
    </li>
  );
}

/** What a visitor has bought in this browser. Only signing in shows how it stands now. */
export function Purchases({ proposals }: { proposals: readonly Proposal[] }): ReactNode {
  const { t } = useTranslation();
  const bought = proposals.filter(({ status }) => status === 'POLICY');
  if (bought.length === 0) return null;
  return (
    <section className="card home-card">
      <h2>{t(bought.length > 1 ? 'home.purchases.several' : 'home.purchases.single')}</h2>
      <ul className="plain-list">
        {bought.map((proposal) => (
          <Purchase key={proposal.proposalCode} proposal={proposal} />
        ))}
      </ul>
    </section>
  );
}
