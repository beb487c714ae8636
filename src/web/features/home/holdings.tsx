import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Policy, Proposal } from '#schemas/generated/api.ts';
import { MuiTheme } from '#web/ui/mui-theme.tsx';
import { PolicyList } from './policy-list.tsx';
import { policiesToShow } from './policy-order.ts';
import { openProposals, ProposalList } from './quote-cards.tsx';

const kinds = ['policies', 'proposals'] as const;

type Kind = (typeof kinds)[number];

interface HoldingsProps {
  policies: readonly Policy[];
  proposals: readonly Proposal[];
}

/** The user's policies and quotes, under tabs only when they have both. */
export function Holdings(props: HoldingsProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [open, setOpen] = useState<Kind>('policies');
  const held = {
    policies: policiesToShow(props.policies),
    proposals: openProposals(props.proposals),
  };
  const lists = {
    policies: <PolicyList policies={held.policies} />,
    proposals: <ProposalList proposals={held.proposals} />,
  };
  if (held.policies.length === 0) return lists.proposals;
  if (held.proposals.length === 0) return lists.policies;
  return (
    <div className="card home-card holdings">
      <MuiTheme>
        <Tabs
          aria-label={t('home.tabs.label')}
          selectionFollowsFocus
          value={open}
          onChange={(_event, kind: Kind) => setOpen(kind)}
        >
          {kinds.map((kind) => (
            <Tab
              key={kind}
              id={id + kind}
              value={kind}
              label={t(`home.tabs.${kind}`, { count: held[kind].length })}
              aria-controls={id}
            />
          ))}
        </Tabs>
      </MuiTheme>
      <div id={id} role="tabpanel" aria-labelledby={id + open}>
        {lists[open]}
      </div>
    </div>
  );
}
