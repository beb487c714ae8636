// What a payer, their bank or the insurer's staff can do to one payment, outside Coverform.
import { invalidField, noContent, shape, type Api } from '#server/platform/index.ts';
import { closeDispute, openDispute } from '../cards/disputes.ts';
import { chargeBack, closeChargeback, retryPayment } from '../direct-debit/reversals.ts';
import type { RunStep } from '../simulation.ts';

const isByCard = (paymentId: string): boolean => paymentId.startsWith('pi_');

export function reversalRoutes(sandbox: Api, cards: RunStep, debits: RunStep): void {
  const response = { 204: noContent };

  sandbox.post(
    '/payments/dispute',
    { schema: { body: shape('SandboxDispute'), response } },
    async ({ visit, body: { paymentId, amount } }) => {
      if (isByCard(paymentId))
        await cards(visit.now, (step) => openDispute(step, paymentId, amount));
      else if (amount)
        throw invalidField('amount', 'unsupported', 'A debit is charged back whole.');
      else await debits(visit.now, (step) => chargeBack(step, paymentId));
    },
  );

  sandbox.post(
    '/payments/dispute/close',
    { schema: { body: shape('SandboxDisputeOutcome'), response } },
    async ({ visit, body: { paymentId, outcome } }) => {
      if (isByCard(paymentId))
        await cards(visit.now, (step) => closeDispute(step, paymentId, outcome));
      else await debits(visit.now, (step) => closeChargeback(step, paymentId, outcome));
    },
  );

  sandbox.post(
    '/payments/retry',
    { schema: { body: shape('SandboxRetry'), response } },
    ({ visit, body }) => debits(visit.now, (step) => retryPayment(step, body.paymentId)),
  );
}
