import { useMemo } from 'react';
import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type {
  CustomerAccount,
  LedgerTransaction,
  Statement,
  StatementSummary,
} from '#schemas/generated/api.ts';
import { useApi } from './client/client.ts';
import { nullIfMissing } from './policies.ts';

const accountsPath = '/customerAccounts';

export const accountPathOf = (accountId: string): string =>
  `${accountsPath}/${encodeURIComponent(accountId)}`;

/** An account's code is the number of its policy. */
export function useCustomerAccounts(): SWRResponse<CustomerAccount[], unknown> {
  const api = useApi();
  return useSWR(accountsPath, (path: string) => api.json<CustomerAccount[]>(path));
}

export interface Bills {
  /** Newest first. */
  issued: StatementSummary[];
  next?: Statement;
}

export function useBills(accountId: string): SWRResponse<Bills, unknown> {
  const api = useApi();
  const base = accountPathOf(accountId);
  return useSWR(`${base}/statements`, async (path: string): Promise<Bills> => {
    const [issued, [next]] = await Promise.all([
      api.json<StatementSummary[]>(path),
      api.json<Statement[]>(`${base}/nextStatementEstimate`),
    ]);
    return { issued, next };
  });
}

/** The id `next` gives the estimate. Null when there is no such statement. */
export function useStatement(
  accountId: string,
  statementId: string,
): SWRResponse<Statement | null, unknown> {
  const api = useApi();
  const base = accountPathOf(accountId);
  return useSWR(`${base}/statements/${encodeURIComponent(statementId)}`, async (path: string) =>
    statementId === 'next'
      ? ((await api.json<Statement[]>(`${base}/nextStatementEstimate`))[0] ?? null)
      : api.json<Statement>(path).catch(nullIfMissing),
  );
}

/** Oldest first, and then what is not posted. Only for an admin who may see the finances. */
export function useLedger(accountId: string): SWRResponse<LedgerTransaction[], unknown> {
  const api = useApi();
  return useSWR(`${accountPathOf(accountId)}/ledger?unposted=true`, (path: string) =>
    api.json<LedgerTransaction[]>(path),
  );
}

export interface AccountActions {
  /** Fetches again every account and bill that is on show. */
  reload: () => Promise<void>;
  choosePaymentDay: (accountId: string, policyId: string, paymentDay: number) => Promise<void>;
  chooseBillingDay: (policyId: string, billingDay: number) => Promise<void>;
}

export function useAccountActions(): AccountActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  return useMemo(() => {
    const reload = async (): Promise<void> => {
      await mutate((key) => typeof key === 'string' && key.startsWith(accountsPath));
    };
    return {
      reload,
      async choosePaymentDay(accountId, policyId, paymentDay) {
        const body = { policyId, paymentDay };
        await api.send(`${accountPathOf(accountId)}/paymentDay`, { method: 'PUT', body });
        await reload();
      },
      async chooseBillingDay(policyId, billingDay) {
        await api.send(`/policies/${policyId}/billingDay`, {
          method: 'POST',
          body: { billingDay },
        });
        await reload();
      },
    };
  }, [api, mutate]);
}
