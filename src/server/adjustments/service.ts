import type { Adjustment, NewAdjustment } from '#schemas/generated/api.ts';
import { reviewAccount } from '#server/billing/index.ts';
import { userOf, type Caller } from '#server/identity/index.ts';
import {
  afterTryingReview,
  chooseAttempt,
  closeCardPages,
  reviewAttempts,
  type Attempt,
  type CardPageOptions,
} from '#server/money/index.ts';
import {
  ApiProblem,
  found,
  recordAudit,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import {
  findVersion,
  hasClaim,
  lockPolicy,
  openPolicy,
  type OpenPolicy,
} from '#server/policies/index.ts';
import { checkPending, screenNewcomers } from '#server/quotes/index.ts';
import { isGone } from './confirm.ts';
import { claimInTheWay, drawUp, drawUpAgain } from './draw-up.ts';
import { checkPlatesOfChange } from './plates.ts';
import { findAdjustment, insertAdjustment, updateAdjustment } from './queries.ts';
import { reportFact } from './referrals.ts';
import type { AdjustmentRow } from './tables.ts';
import { confirmWithUpgrade } from './upgrade.ts';
import { needsPayment, presentAdjustment } from './view.ts';

async function verify(
  services: Services,
  { product }: OpenPolicy,
  row: AdjustmentRow,
): Promise<AdjustmentRow> {
  if (row.verificationClear !== null) return row;
  const version = await findVersion(services.db, row.policyId, row.fromVersion);
  const states = { before: version.state, after: row.ending ? version.state : row.state };
  const { checkIds, isClear } = await screenNewcomers(
    services,
    row.policyId,
    product,
    states,
    row.checkIds,
  );
  const verdict = { checkIds, verificationClear: isClear };
  const verified = await updateAdjustment(services.db, row, verdict);
  if (isClear === null) throw checkPending();
  return verified;
}

interface OpenAdjustment {
  open: OpenPolicy;
  row: AdjustmentRow;
}

export async function openAdjustment(
  services: Services,
  caller: Caller,
  adjustmentId: string,
): Promise<OpenAdjustment> {
  const row = found(await findAdjustment(services.db, adjustmentId), 'adjustment');
  return { row, open: await openPolicy(services, caller, row.policyId) };
}

export async function createAdjustment(
  services: Services,
  caller: Caller,
  request: NewAdjustment,
): Promise<Adjustment> {
  const open = await openPolicy(services, caller, request.policyId);
  const row = await drawUp(services.db, open, caller, request);
  await checkPlatesOfChange(services, caller, open, row);
  await services.db.transaction(async (tx) => {
    await insertAdjustment(tx, row);
    const { policyId: subjectId, state } = row;
    const after = { ...state.vouchedCar, ...request.plateOverride };
    if (request.plateOverride)
      await recordAudit(tx, caller, { action: 'plateOverridden', subjectId, after });
    await reportFact(services, tx, caller, open, row);
  });
  const adjustment = await presentAdjustment(services, open, row, caller);
  return { ...adjustment, adjustment };
}

export async function resumeAdjustment(
  services: Services,
  caller: Caller,
  adjustmentId: string,
): Promise<Adjustment> {
  const { open, row: earlier } = await openAdjustment(services, caller, adjustmentId);
  const row = await drawUpAgain(services.db, open, caller, earlier);
  await insertAdjustment(services.db, row);
  return presentAdjustment(services, open, row, caller);
}

export async function getAdjustment(
  services: Services,
  caller: Caller,
  adjustmentId: string,
): Promise<Adjustment> {
  const { open, row } = await openAdjustment(services, caller, adjustmentId);
  return presentAdjustment(services, open, row, caller);
}

export function requireConfirmable({ open, row }: OpenAdjustment, now: Date): void {
  if (isGone(row, open, now)) {
    throw new ApiProblem(
      410,
      'adjustment-gone',
      'Too much time has passed, or the policy has changed since.',
    );
  }
  if (row.outcome === 'INVALID') {
    throw new ApiProblem(409, 'adjustment-invalid', 'It would leave an answer missing or invalid.');
  }
}

/** Screens whoever needs it, and then runs `work` if it is still to be confirmed. */
async function whenConfirmable<Result>(
  services: Services,
  caller: Caller,
  { adjustmentId, policyId }: AdjustmentRow,
  work: (adjustment: OpenAdjustment, tx: Database) => Promise<Result>,
): Promise<Result | undefined> {
  const locked = <Value>(
    step: (adjustment: OpenAdjustment, tx: Database) => Promise<Value>,
  ): Promise<Value | undefined> =>
    services.db.transaction(async (tx) => {
      const open = await lockPolicy(services, tx, caller, policyId);
      const row = found(await findAdjustment(tx, adjustmentId), 'adjustment');
      if (row.confirmedAt) return undefined;
      requireConfirmable({ open, row }, caller.now);
      return step({ open, row }, tx);
    });
  const waiting = await locked(async (adjustment) => adjustment);
  // The provider is called between the two transactions, never inside one.
  const isClear = waiting && (await verify(services, waiting.open, waiting.row)).verificationClear;
  return isClear ? locked(work) : undefined;
}

/** Asking again changes nothing. One that fails screening comes back unconfirmed. */
export async function commitAdjustment(
  services: Services,
  caller: Caller,
  adjustmentId: string,
): Promise<Adjustment> {
  const drawn = (await openAdjustment(services, caller, adjustmentId)).row;
  await afterTryingReview(services, drawn.policyId, () =>
    whenConfirmable(services, caller, drawn, async ({ open, row }, tx) => {
      if (needsPayment(open, row))
        throw new ApiProblem(402, 'payment-required', 'The card page has not been completed.');
      if (row.ending === 'VOIDED' && (await hasClaim(tx, row.policyId))) throw claimInTheWay();
      await closeCardPages(services, tx, row.policyId);
      await confirmWithUpgrade(services, tx, caller, open, row);
      await reviewAccount(services, tx, caller, open.policy.accountId);
    }),
  );
  return getAdjustment(services, caller, adjustmentId);
}

/** Undefined if it has been confirmed, or fails screening. */
export async function attemptToAdjust(
  services: Services,
  caller: Caller,
  adjustmentId: string,
  cardPage: CardPageOptions,
): Promise<Attempt | undefined> {
  const drawn = (await openAdjustment(services, caller, adjustmentId)).row;
  await reviewAttempts(services, drawn.policyId);
  return whenConfirmable(services, caller, drawn, ({ open, row }, tx) => {
    if (!needsPayment(open, row))
      throw new ApiProblem(409, 'card-not-needed', 'This change needs no payment. Commit it.');
    const { formats, settings } = open.product.definition;
    const charge = {
      amount: row.amountDue,
      name: `${caller.brand.settings.name}: ${caller.translate('differences.charge')}`,
      description: open.policy.policyNumber,
      statementDescriptor: settings.checkout.statementDescriptor,
    };
    return chooseAttempt(services, tx, caller, {
      purpose: 'adjustment',
      subjectId: row.policyId,
      revision: adjustmentId,
      mandateId: null,
      request: {
        email: userOf(caller).email,
        ...cardPage,
        currency: formats.currency,
        saveCard: false,
        charge,
      },
    });
  });
}
