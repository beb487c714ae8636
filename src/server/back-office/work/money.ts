import type { Pence } from '#domain/money.ts';
import { formatPence } from '#foundation/format.ts';
import type { WorkOutcome } from '#schemas/generated/api.ts';
import {
  lockBilling,
  postRefundByBank,
  reviewAccount,
  stillOwedOf,
} from '#server/billing/index.ts';
import {
  askAgainForPayment,
  findPayment,
  findRefund,
  outstandingOn,
  paymentsOf,
  retryRefund,
  stopRefund,
  type RefundRow,
} from '#server/money/index.ts';
import { ApiProblem } from '#server/platform/index.ts';
import { factsOf, type Casework, type Handler } from './handler.ts';

const providers = { STRIPE: 'Stripe', GOCARDLESS: 'GoCardless' };

const money = ({ caller }: Casework, amount: Pence): string =>
  formatPence(amount, caller.brand.settings.formats);

function stateOf({ status, isWaiting, providerId }: RefundRow): 'failed' | 'putOff' | 'onItsWay' {
  if (status === 'FAILED') return 'failed';
  return isWaiting && !providerId ? 'putOff' : 'onItsWay';
}

export const stuckRefund: Handler = async (work) => {
  const { services, db, caller, row } = work;
  const billing = row.accountId
    ? await lockBilling(services, db, caller, row.accountId)
    : undefined;
  const refund = await findRefund(db, row.subjectId);
  const state = stateOf(refund);
  const owed = billing ? stillOwedOf(billing, refund) : refund.amount;
  // Nobody may pay by hand what the provider may yet pay.
  const outcomes: WorkOutcome[] =
    state === 'onItsWay' || owed === 0 ? ['retried'] : ['retried', 'paid'];
  // Only the provider knows whether money that reached no account has gone back some other way.
  if (state === 'failed' && !billing) outcomes.push('noted');
  return {
    outcomes: owed === 0 && state === 'failed' ? ['noted'] : outcomes,
    staysOpenOn: state === 'failed' ? [] : ['retried'],
    owed,
    facts: factsOf(caller, {
      state: caller.translate(`desk.refund.${state}`),
      amount: money(work, refund.amount),
      owed: money(work, owed),
      provider: providers[refund.source],
      payment: refund.providerPaymentId,
      refund: refund.providerId,
    }),
    async decide({ outcome, amount }) {
      if (outcome === 'retried') await retryRefund(services, db, caller, refund);
      if (outcome !== 'paid') return;
      if (amount !== owed)
        throw new ApiProblem(409, 'amount-changed', `The customer is owed ${owed} pence.`);
      await stopRefund(db, refund.id);
      if (!billing) return;
      await postRefundByBank(billing, owed);
      await reviewAccount(services, db, caller, billing.account.accountId);
    },
  };
};

export const stuckPayment: Handler = async (work) => {
  const { services, db, caller, row } = work;
  const { id, amount, source } = await findPayment(db, row.subjectId);
  return {
    outcomes: ['retried', 'noted'],
    staysOpenOn: ['retried'],
    facts: factsOf(caller, {
      amount: money(work, amount),
      provider: providers[source],
      reference: id,
    }),
    async decide({ outcome }) {
      if (outcome === 'retried') await askAgainForPayment(services, db, id);
    },
  };
};

export const disputedPayment: Handler = async (work) => {
  const { db, caller, row } = work;
  const { accountId, amount, disputed, source, providerId } = await findPayment(db, row.subjectId);
  const facts = factsOf(caller, {
    amount: money(work, amount),
    disputed: money(work, disputed || amount),
    overdue: money(work, await outstandingOn(db, accountId)),
    provider: providers[source],
    payment: providerId,
  });
  return { outcomes: ['noted'], facts };
};

/** The account is already right. A person has only to look, and perhaps to act at the provider. */
export const toNote: Handler = async (work) => {
  const { db, caller, row } = work;
  const settled = (await paymentsOf(db, row.subjectId)).filter(
    ({ status }) => status === 'SETTLED',
  );
  const facts = [
    ...factsOf(caller, { writtenOff: row.amount ? money(work, row.amount) : undefined }),
    ...settled.flatMap(({ amount, providerId }) =>
      factsOf(caller, { payment: `${money(work, amount)} · ${providerId}` }),
    ),
  ];
  return { outcomes: ['noted'], facts };
};
