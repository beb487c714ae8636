import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type {
  CustomerAccount,
  LedgerTransaction,
  Statement,
  StatementSummary,
} from '#schemas/generated/api.ts';
import { nullIfMissing } from './client/api-error.ts';
import { useApi, type Api } from './client/client.ts';

const key = 'accounts';

/** An account's code is the number of its policy. */
export function useCustomerAccounts(): SWRResponse<CustomerAccount[], unknown> {
  const api = useApi();
  return useSWR([key], () => api.get('/api/customerAccounts'));
}

export interface Bills {
  /** Newest first. */
  issued: StatementSummary[];
  next?: Statement;
}

async function fetchEstimate(api: Api, accountId: string): Promise<Statement | undefined> {
  return (
    await api.get('/api/customerAccounts/{accountId}/nextStatementEstimate', {
      path: { accountId },
    })
  )[0];
}

export function useBills(accountId: string): SWRResponse<Bills, unknown> {
  const api = useApi();
  return useSWR([key, accountId, 'bills'], async (): Promise<Bills> => {
    const [issued, next] = await Promise.all([
      api.get('/api/customerAccounts/{accountId}/statements', { path: { accountId } }),
      fetchEstimate(api, accountId),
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
  return useSWR([key, accountId, 'statement', statementId], async () =>
    statementId === 'next'
      ? ((await fetchEstimate(api, accountId)) ?? null)
      : api
          .get('/api/customerAccounts/{accountId}/statements/{statementId}', {
            path: { accountId, statementId },
          })
          .catch(nullIfMissing),
  );
}

/** Oldest first, and then what is not posted. Only for an admin who may see the finances. */
export function useLedger(accountId: string): SWRResponse<LedgerTransaction[], unknown> {
  const api = useApi();
  const path = { accountId };
  return useSWR([key, accountId, 'ledger'], () =>
    api.get('/api/customerAccounts/{accountId}/ledger', { path, query: { unposted: true } }),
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
  const reload = async (): Promise<void> => {
    await mutate((cached) => Array.isArray(cached) && cached[0] === key);
  };
  return {
    reload,
    async choosePaymentDay(accountId, policyId, paymentDay) {
      await api.put('/api/customerAccounts/{accountId}/paymentDay', {
        path: { accountId },
        body: { policyId, paymentDay },
      });
      await reload();
    },
    async chooseBillingDay(policyId, billingDay) {
      await api.post('/api/policies/{policyId}/billingDay', {
        path: { policyId },
        body: { billingDay },
      });
      await reload();
    },
  };
}
