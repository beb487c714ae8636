// Call the provider, then record its answer. It knows each payment by our id, so a crash between is safe.
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { heldOf } from '#domain/billing/position.ts';
import type { CardPayment } from '#providers/cards/card-provider.ts';
import type { DebitPayment } from '#providers/direct-debit/direct-debit-provider.ts';
import {
  closeWork,
  defineJob,
  found,
  openWork,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { findMethod } from './methods.ts';
import { movePayment, withdrawWaitingRefunds } from './payments.ts';
import { ifRefused, lockAccountForJob, providerOf } from './provider-answers.ts';
import { checkLater, collecting } from './requests.ts';
import { payments, type PaymentRow } from './tables.ts';

/** Undefined when the provider refused to try. */
type Answer = CardPayment | DebitPayment | undefined;

async function ask({ db, providers }: Services, payment: PaymentRow): Promise<Answer> {
  const { customerId, id } = found(await findMethod(db, payment.methodId), 'payment method');
  const { chargeDate, statementDescriptor, ...request } = found(
    payment.request ?? undefined,
    'request',
  );
  const asked = { ...request, reference: payment.id, amount: payment.amount };
  const answer = customerId
    ? providers.cards.chargeSaved({
        ...asked,
        customerId,
        paymentMethodId: id,
        statementDescriptor,
      })
    : providers.directDebit.collect({ ...asked, mandateId: id, chargeDate });
  return answer.catch(ifRefused);
}

function isDisputed(answer: Answer): boolean {
  if (answer && 'disputed' in answer) return true;
  const failure = answer?.failure;
  return (typeof failure === 'object' ? failure.code : failure) === 'charged_back';
}

/** A payer who has disputed a payment, or whose card is gone, is not asked for it again. */
function mayRetry(answer: Answer): boolean {
  return !isDisputed(answer) && (typeof answer?.failure !== 'object' || answer.failure.canRetry);
}

async function applyAnswer(
  services: Services,
  tx: Database,
  visit: Visit,
  payment: PaymentRow,
  answer: Answer,
): Promise<void> {
  const status = answer?.status ?? 'FAILED';
  const disputed = (answer && 'disputed' in answer && answer.disputed) || 0;
  const before = await movePayment(services, tx, payment, status, visit.now, disputed);
  if (!before) return;
  if (status === 'PENDING') await checkLater(tx, visit, payment.id);
  const isReversed = heldOf({ ...before, status, disputed }) < heldOf(before);
  if (isReversed) await withdrawWaitingRefunds(tx, payment.accountId);
  const hasFailed = isReversed || status === 'FAILED';
  const { id: subjectId, accountId, amount } = payment;
  const dispute = { kind: 'payment-disputed', subjectId } as const;
  if (hasFailed && isDisputed(answer))
    await openWork(services, tx, visit, { ...dispute, accountId, amount: disputed || amount });
  if (status === 'SETTLED' && disputed === 0) await closeWork(tx, dispute, visit.now);
  const { isRetry, isWithdrawn } = before;
  const failure = {
    kind: 'payment-failed',
    isRetry,
    isWithdrawn,
    mayRetry: mayRetry(answer),
  } as const;
  await services.hooks.moneyMoved(
    services,
    tx,
    visit,
    payment.accountId,
    hasFailed ? failure : undefined,
  );
}

/** False when another answer was recorded while this one was on its way, so that it may be the older. */
async function recordAnswer(
  services: Services,
  payment: PaymentRow,
  answer: Answer,
): Promise<boolean> {
  const now = await services.clock.now();
  return services.db.transaction(async (tx) => {
    const visit = await lockAccountForJob(services, tx, payment.accountId, now);
    const [recorded] = await tx
      .update(payments)
      .set({
        answers: sql`${payments.answers} + 1`,
        providerId: answer?.paymentId,
        chargeDate: answer && 'chargeDate' in answer ? answer.chargeDate : undefined,
      })
      .where(and(eq(payments.id, payment.id), eq(payments.answers, payment.answers)))
      .returning({ id: payments.id });
    if (!recorded) return false;
    await closeWork(tx, { kind: 'payment-stuck', subjectId: payment.id }, now);
    await applyAnswer(services, tx, visit, payment, answer);
    return true;
  });
}

/** Asks for a payment, finds out how it stands, or stops it. */
async function followPayment(services: Services, which: SQL | undefined): Promise<void> {
  const [payment] = await services.db.select().from(payments).where(which);
  if (!payment) return;
  // Even one that is withdrawn is asked for first, as an earlier try may have got through unheard.
  const answer = payment.providerId
    ? await providerOf(services, payment).readPayment(payment.providerId)
    : await ask(services, payment);
  const stopped =
    payment.isWithdrawn && payment.source === 'GOCARDLESS' && answer?.status === 'PENDING'
      ? await services.providers.directDebit.cancelPayment(answer.paymentId)
      : undefined;
  if (!(await recordAnswer(services, payment, stopped ?? answer)))
    await followPayment(services, which);
}

export const collectPayment = defineJob<{ id: string }>(collecting.name, (services, { id }) =>
  followPayment(services, and(eq(payments.id, id), eq(payments.status, 'PENDING'))),
);

export function reviewPayment(services: Services, providerId: string): Promise<void> {
  return followPayment(services, eq(payments.providerId, providerId));
}
