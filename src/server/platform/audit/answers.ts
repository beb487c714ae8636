// Changes to a quote or a policy, recorded in the words that the screens use.
import { differencesBetween } from '#domain/adjustment/differences.ts';
import { formatPence } from '#foundation/format.ts';
import type { Difference } from '#schemas/generated/api.ts';
import { findAdjustment } from '#server/adjustments/queries.ts';
import type { AdjustmentRow } from '#server/adjustments/tables.ts';
import type { Caller } from '#server/identity/auth/access.ts';
import { findVersion } from '#server/policies/queries.ts';
import type { OpenPolicy } from '#server/policies/service.ts';
import { onPolicy, reasonInWords } from '#server/policies/view.ts';
import type { OpenProposal } from '#server/quotes/proposals/open-proposal.ts';
import type { Database } from '../db/database.ts';
import type { Visit } from '../http/visit.ts';
import { recordAudit } from './record.ts';

function sidesOf(differences: readonly Difference[]): Record<'before' | 'after', object> {
  const side = (which: 'before' | 'after'): object =>
    Object.fromEntries(differences.map((each) => [`${each.subject}: ${each.label}`, each[which]]));
  return { before: side('before'), after: side('after') };
}

/** What is not an answer, such as the way of paying, is left to `watchAdmins`. */
export async function auditProposal(
  tx: Database,
  caller: Caller,
  { product, row }: OpenProposal,
  state: OpenProposal['row']['state'],
): Promise<void> {
  const differences = caller.admin ? differencesBetween(product, row.state, state, caller) : [];
  if (differences.length === 0) return;
  const subjectId = row.proposalCode;
  await recordAudit(tx, caller, { action: 'quoteChanged', subjectId, ...sidesOf(differences) });
}

/** `open` is the policy as it was. A webhook confirms with only a visit, and is not an admin. */
export async function auditAdjustment(
  tx: Database,
  who: Visit | Caller,
  open: OpenPolicy,
  row: AdjustmentRow,
): Promise<void> {
  if (!('ownerId' in who) || !who.admin) return;
  const { product, version } = open;
  const differences = differencesBetween(product, version.state, row.state, onPolicy(who, open));
  const { before, after } = sidesOf(differences);
  const { effectiveAt } = row;
  const ending = row.ending && who.translate(`admin.endings.${row.ending}`);
  const reason = row.reason && reasonInWords(product, who, row.reason);
  const amountDue = formatPence(row.amountDue, product.definition.formats);
  await recordAudit(tx, who, {
    action: row.ending ? 'policyCancelled' : 'policyChanged',
    subjectId: row.policyId,
    before,
    after: { ...after, effectiveAt, amountDue, ending, reason },
  });
}

/** A payment confirms its change with nobody named, so the admin who took it is recorded afterwards. */
export async function auditPaidAdjustment(
  db: Database,
  caller: Caller,
  open: OpenPolicy,
  adjustmentId: string,
): Promise<void> {
  const row = await findAdjustment(db, adjustmentId);
  if (!row?.confirmedAt) return;
  const version = await findVersion(db, row.policyId, row.fromVersion);
  const after = { amountDue: formatPence(row.amountDue, open.product.definition.formats) };
  await recordAudit(db, caller, { action: 'paymentTaken', subjectId: row.policyId, after });
  await auditAdjustment(db, caller, { ...open, version }, row);
}
