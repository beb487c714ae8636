// Each of these sits beside a route's screen and draws nothing. It asks at once for the code and
// data that the screen would otherwise ask for step by step, and for the code of what comes next.
import type { ReactNode } from 'react';
import { preloadModule } from 'react-dom';
import { useParams } from 'react-router-dom';
import { SWRConfig } from 'swr';
import type { Scheme } from '#schemas/generated/api.ts';
import { useCustomerAccounts } from '#web/api/accounts.ts';
import { useCoverContent } from '#web/api/content.ts';
import { usePolicyDocuments } from '#web/api/documents.ts';
import { usePolicies, usePolicy, usePolicyHistory, usePolicyProduct } from '#web/api/policies.ts';
import { useProduct } from '#web/api/products.ts';
import { useProposal, useProposals } from '#web/api/proposals.ts';
import { useSite } from '#web/ui/site.ts';
import { usePrefetch } from './lazy-screen.tsx';
import { pagesAt } from './policy-pages.tsx';
import { screens, screensAhead } from './proposal-screens.ts';

interface PrefetchProps {
  scheme: Scheme;
}

const ignoreErrors = { onError: (): void => undefined };

/** A failure is for the screen that needs the data to report. */
function IgnoreErrors({ children }: { children: ReactNode }): ReactNode {
  return <SWRConfig value={ignoreErrors}>{children}</SWRConfig>;
}

function Covers(props: { schemeCode: string; configHash?: string }): null {
  useCoverContent(props.schemeCode, props.configHash);
  return null;
}

function Accounts(): null {
  useCustomerAccounts();
  return null;
}

function History({ policyId }: { policyId: string }): null {
  usePolicyHistory({ policyId });
  return null;
}

function Documents({ policyId }: { policyId: string }): null {
  usePolicyDocuments({ policyId });
  return null;
}

/** Most policies were sold under today's configuration. */
function PolicyProduct({ scheme }: PrefetchProps): null {
  preloadModule(scheme.validatorsUrl);
  usePolicyProduct(scheme);
  return null;
}

export function PrefetchFirstQuestion(): null {
  usePrefetch([screens.eligibility]);
  return null;
}

export function PrefetchDashboard(): ReactNode {
  const { schemes } = useSite();
  usePolicies();
  useProposals();
  return (
    <IgnoreErrors>
      <Accounts />
      {schemes.map((scheme) => (
        <PolicyProduct key={scheme.schemeCode} scheme={scheme} />
      ))}
    </IgnoreErrors>
  );
}

/** For a quote or a renewal. */
export function PrefetchProposal({ scheme }: PrefetchProps): ReactNode {
  const { proposalCode = '', '*': path = '' } = useParams();
  const status = useProposal(proposalCode).data?.status;
  useProduct(scheme.schemeCode, undefined);
  preloadModule(scheme.validatorsUrl);
  usePrefetch(screensAhead(path, status));
  const isOpening = path === '' && status === 'INSUFFICIENT_ACCURACY';
  return <IgnoreErrors>{!isOpening && <Covers schemeCode={scheme.schemeCode} />}</IgnoreErrors>;
}

export function PrefetchPolicy({ scheme }: PrefetchProps): ReactNode {
  const { policyId = '', '*': path = '' } = useParams();
  const step = path.split('/')[0] || 'details';
  const { schemeCode, configHash } = usePolicy(policyId).data ?? scheme;
  usePrefetch(pagesAt(step));
  return (
    <IgnoreErrors>
      <PolicyProduct scheme={scheme} />
      {step === 'details' && <Covers schemeCode={schemeCode} configHash={configHash} />}
      {step === 'details' && <History policyId={policyId} />}
      {step === 'documents' && <Documents policyId={policyId} />}
      {step === 'billing' && <Accounts />}
    </IgnoreErrors>
  );
}
