// A payment by phone is a card attempt like any other, so it too ends as what it was for or as a refund.
import type { PhoneCard } from '#providers/cards/card-provider.ts';
import type { PhonePayment } from '#schemas/generated/api.ts';
import type { Caller } from '#server/identity/index.ts';
import {
  auditAttempt,
  findAttempt,
  fulfil,
  openAttempt,
  reviewAttempt,
  updateAttempt,
  watchAttempt,
  type Attempt,
  type ChooseAttempt,
} from '#server/money/index.ts';
import { ApiProblem, CardDeclined, found, type Services } from '#server/platform/index.ts';
import { requireAmountShown } from '../checkout/plan.ts';
import { readPhoneCard, type Insured } from './read-card.ts';

const tokenLifeMs = 10 * 60_000;

async function charge(
  services: Services,
  caller: Caller,
  attempt: Attempt,
  card: PhoneCard,
): Promise<void> {
  const { cards } = services.providers;
  const refusal = (status: number, code: string): ApiProblem =>
    new ApiProblem(status, code, caller.translate(`phonePayment.failures.${code}`));
  const token = await cards.readToken(card.token);
  if (!token) throw refusal(400, 'unknown-token');
  if (Number(caller.now) - Number(token.issuedAt) > tokenLifeMs) throw refusal(400, 'timeout');
  const opened = await openAttempt(services, attempt);
  if (!opened) throw refusal(409, 'already-paid');
  const checkout = await cards.chargeToken(opened.sessionId, card);
  if (checkout.status === 'complete') return fulfil(services, attempt, checkout);
  const { declineCode } = checkout;
  if (!declineCode || declineCode === 'authentication_required') throw refusal(402, 'incomplete');
  throw new CardDeclined(caller.translate('phonePayment.failures.card-declined'), declineCode);
}

/** The money may have moved though its reply was lost. The job finds out if the provider cannot say now. */
async function close(services: Services, { reference }: Attempt): Promise<void> {
  const attempt = found(await findAttempt(services.db, reference), 'payment');
  await services.db.transaction(async (tx) => {
    if (await updateAttempt(tx, attempt, { status: 'SHELVED' }))
      await services.jobs.add(tx, watchAttempt, { reference });
  });
  await reviewAttempt(services, { ...attempt, status: 'SHELVED' });
}

export async function payByPhone(
  services: Services,
  caller: Caller,
  insured: Insured,
  request: PhonePayment,
  choose: ChooseAttempt,
): Promise<void> {
  const card = readPhoneCard(caller, insured, request);
  const { origin, admin, viewer, language } = caller;
  const takenBy = admin && {
    id: admin.id,
    email: admin.email,
    permissions: viewer.permissions,
    language,
  };
  const attempt = await choose({ byPhone: true, takenBy, successUrl: origin, cancelUrl: origin });
  if (!attempt) return;
  const outcome = async (): Promise<Attempt['status'] | undefined> =>
    (await findAttempt(services.db, attempt.reference))?.status;
  try {
    requireAmountShown(request.amount, attempt.request.charge?.amount ?? 0);
    await charge(services, caller, attempt, card);
  } catch (error) {
    await close(services, attempt);
    const status = await outcome();
    if (status !== 'BOUND' && status !== 'RETURNED') {
      await auditAttempt(services.db, caller, attempt, 'attemptFailed');
      throw error;
    }
  }
  if ((await outcome()) === 'BOUND') return;
  throw new ApiProblem(
    409,
    'payment-refunded',
    caller.translate('phonePayment.failures.payment-refunded'),
  );
}
