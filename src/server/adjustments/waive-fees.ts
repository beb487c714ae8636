// Staff waive a fee before the customer commits to it, or after it was charged.
import { namedFees } from '#domain/billing/fee-names.ts';
import { openingFees } from '#domain/billing/fees.ts';
import { totalAmount } from '#domain/billing/position.ts';
import type { Product } from '#domain/product.ts';
import { formatPence } from '#foundation/format.ts';
import type { FeeLine, FeeWaiver, WaivedFees } from '#schemas/generated/api.ts';
import {
  describeFee,
  giveBackFee,
  lockBilling,
  reviewBilling,
  standingFees,
} from '#server/billing/index.ts';
import type { Caller } from '#server/identity/index.ts';
import { closeCardPages, ownAccount } from '#server/money/index.ts';
import {
  ApiProblem,
  found,
  recordAudit,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { lockPolicy } from '#server/policies/index.ts';
import {
  bringUpToDate,
  findProposal,
  lockProposal,
  refuseIfBought,
  reviseProposal,
} from '#server/quotes/index.ts';
import { premiumOf } from './effect.ts';
import { findAdjustment, updateAdjustment } from './queries.ts';
import { requireConfirmable } from './service.ts';

interface Waived {
  subjectId: string;
  product: Product;
  fees?: Pick<FeeLine, 'name' | 'amount'>[];
}

type Waive = (
  services: Services,
  tx: Database,
  caller: Caller,
  waiver: FeeWaiver,
) => Promise<Waived>;

const onProposal: Waive = async (services, tx, caller, { id }) => {
  // A renewal's proposal is written only while its policy is held.
  const { sourcePolicyId } = await findProposal(tx, caller, id);
  if (sourcePolicyId) await lockPolicy(services, tx, caller, sourcePolicyId);
  const locked = await lockProposal(tx, caller, id);
  refuseIfBought(locked);
  const { row, product } = await bringUpToDate(services, tx, caller, locked);
  const fees = openingFees(product, row.state);
  const state = { ...row.state, waivedFees: fees.map((fee) => fee.id) };
  await reviseProposal(services, tx, row, { state, updatedAt: caller.now });
  const waived = fees.filter((fee) => !fee.waived);
  return { subjectId: sourcePolicyId ?? id, product, fees: namedFees(product, waived, caller) };
};

const onAdjustment: Waive = async (services, tx, caller, { id }) => {
  const { policyId } = found(await findAdjustment(tx, id), 'adjustment');
  const open = await lockPolicy(services, tx, caller, policyId);
  const row = found(await findAdjustment(tx, id), 'adjustment');
  requireConfirmable({ open, row }, caller.now);
  const fees = row.fees.map((fee) => ({ ...fee, waived: true }));
  await updateAdjustment(tx, row, { fees, amountDue: premiumOf(row) });
  await closeCardPages(services, tx, policyId);
  const { product } = open;
  const waived = row.fees.filter((fee) => !fee.waived);
  return { subjectId: policyId, product, fees: namedFees(product, waived, caller) };
};

const onAccount: Waive = async (services, tx, caller, { id, transactionId }) => {
  await ownAccount(tx, caller.ownerId, id);
  const billing = await lockBilling(services, tx, caller, id);
  const { policy, product } = billing.term;
  const entry = standingFees(billing).find((each) => each.transactionId === transactionId);
  if (!entry) return { subjectId: policy.policyId, product };
  await giveBackFee(billing, entry, 'waived', entry.adjustmentId ?? undefined);
  await services.hooks.policyChanged(services, tx, caller, id, 'fee-waived');
  await reviewBilling(billing);
  const fees = [{ name: describeFee(billing, entry.fee).description, amount: entry.amount }];
  return { subjectId: entry.fee.policyId, product, fees };
};

const ways: Record<FeeWaiver['subject'], Waive> = {
  proposal: onProposal,
  adjustment: onAdjustment,
  account: onAccount,
};

export function waiveFees(
  services: Services,
  caller: Caller,
  waiver: FeeWaiver,
): Promise<WaivedFees> {
  return services.db.transaction(async (tx) => {
    const { subjectId, product, fees } = await ways[waiver.subject](services, tx, caller, waiver);
    if (!fees) throw new ApiProblem(409, 'no-fee', 'There is no fee left to waive.');
    const amount = totalAmount(fees);
    const after = {
      fee: fees.map(({ name }) => name).join(', '),
      amount: formatPence(amount, product.definition.formats),
      note: waiver.note,
    };
    await recordAudit(tx, caller, { action: 'feeWaived', subjectId, after });
    return { amount };
  });
}
