import { createContext, useMemo, type ReactNode } from 'react';
import { disclosureOf, type Disclosure } from '#domain/proposal/state/disclosure.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import type { Policy, Quote, Scheme } from '#schemas/generated/api.ts';
import { usePolicyActions } from '#web/api/policies.ts';
import type { Product } from '#web/api/products.ts';
import { policyPath } from '#web/shared/navigation/paths.ts';
import { useProvided } from '#web/ui/use-provided.ts';

/** What every screen under a policy's address works with. */
export interface OpenPolicy {
  policy: Policy;
  /** As the policy was sold, which may not be as it is sold today. */
  product: Product;
  scheme: Scheme;
  quote: Quote;
  disclosure: Disclosure;
  /** The day from which an admin has chosen to change it. `quote` is then as on that day. */
  effectiveOn?: LocalDate;
  basePath: string;
  reload: () => Promise<Policy>;
}

const OpenPolicyContext = createContext<OpenPolicy | undefined>(undefined);

type ProviderProps = Pick<OpenPolicy, 'policy' | 'product' | 'scheme' | 'effectiveOn'> & {
  quote?: Quote;
  children: ReactNode;
};

export function OpenPolicyProvider(props: ProviderProps): ReactNode {
  const { policy, product, scheme, effectiveOn, children } = props;
  const { quote = policy.currentPolicyVersion.quote } = props;
  const { reload } = usePolicyActions(policy.policyId);
  const open = useMemo((): OpenPolicy => {
    const disclosure = disclosureOf(quote);
    const basePath = policyPath(scheme, policy.policyId);
    return { policy, product, scheme, quote, disclosure, effectiveOn, basePath, reload };
  }, [policy, product, scheme, quote, effectiveOn, reload]);
  return <OpenPolicyContext value={open}>{children}</OpenPolicyContext>;
}

export function useOpenPolicy(): OpenPolicy {
  return useProvided(OpenPolicyContext, 'OpenPolicyProvider');
}
