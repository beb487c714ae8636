import { createContext, useMemo, type ReactNode } from 'react';
import { disclosureOf, type Disclosure } from '#domain/proposal/disclosure.ts';
import type { Policy, Quote, Scheme } from '#schemas/generated/api.ts';
import { usePolicyActions } from '#web/api/policies.ts';
import type { Product } from '#web/api/products.ts';
import { useProvided } from '#web/ui/use-provided.ts';
import { policyPath } from './paths.ts';

/** What every screen under a policy's address works with. */
export interface OpenPolicy {
  policy: Policy;
  /** As the policy was sold, which may not be as it is sold today. */
  product: Product;
  scheme: Scheme;
  quote: Quote;
  disclosure: Disclosure;
  basePath: string;
  reload: () => Promise<Policy>;
}

const OpenPolicyContext = createContext<OpenPolicy | undefined>(undefined);

type ProviderProps = Pick<OpenPolicy, 'policy' | 'product' | 'scheme'> & { children: ReactNode };

export function OpenPolicyProvider(props: ProviderProps): ReactNode {
  const { policy, product, scheme, children } = props;
  const { reload } = usePolicyActions(policy.policyId);
  const open = useMemo((): OpenPolicy => {
    const { quote } = policy.currentPolicyVersion;
    const basePath = policyPath(scheme, policy.policyId);
    return { policy, product, scheme, quote, disclosure: disclosureOf(quote), basePath, reload };
  }, [policy, product, scheme, reload]);
  return <OpenPolicyContext value={open}>{children}</OpenPolicyContext>;
}

export function useOpenPolicy(): OpenPolicy {
  return useProvided(OpenPolicyContext, 'OpenPolicyProvider');
}
