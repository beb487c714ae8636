import { termFrom } from '#domain/policy/policy.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import { contactOf, identityOf } from '#domain/purchase/policyholder.ts';
import {
  completeUser,
  findOrCreateUser,
  queueMail,
  rememberLanguage,
  startingSettings,
} from '#server/identity/index.ts';
import { accountFor, updateAccount } from '#server/money/index.ts';
import {
  found,
  recordAudit,
  type Actor,
  type Database,
  type Services,
  type Visit,
} from '#server/platform/index.ts';
import { issuePolicy, type PolicyRow } from '#server/policies/index.ts';
import { shareOffer, type OpenProposal } from '#server/quotes/index.ts';
import { askForPaymentMethod } from './set-up-mail.ts';

export interface Sale {
  /** The policy belongs to whoever can sign in with this address. */
  email: string;
  /** What pays from now on. */
  paymentMethodId?: string;
}

/** Gives the buyer an account and has their policy issued. `tx` must hold the proposal, and the caller must have checked every step. */
export async function bind(
  services: Services,
  tx: Database,
  visit: Visit,
  proposal: OpenProposal,
  { email, paymentMethodId }: Sale,
): Promise<PolicyRow> {
  const { row, product } = proposal;
  const { state, proposalCode } = row;
  const { firstName, lastName } = identityOf(product, state);
  const { phone } = contactOf(product, state);
  const details = {
    firstName,
    lastName,
    phone,
    settings: startingSettings(visit, state.disclosure),
  };
  const user = await findOrCreateUser(tx, row.brand, { email, ...details });
  // Anyone can type any address, so only its owner changes the language of an account in use.
  if (!user.hasSignedIn) await rememberLanguage(tx, visit, user);
  if (row.ownerId === user.id) await completeUser(tx, user, details);
  const { accountId, accountCode } = found(await accountFor(tx, proposalCode), 'account');
  await updateAccount(tx, accountId, { userId: user.id, paymentMethodId });
  await shareOffer(tx, row, user.id);

  const { issued, documentData: data } = await issuePolicy(services, tx, visit, proposal, {
    userId: user.id,
    accountId,
    policyNumber: accountCode,
    ...termFrom(product.definition, startDateOf(product, state) ?? visit.today, visit.now),
    autoRenewalEnabled: row.autoRenewalEnabled,
    optOutReason: row.optOutReason,
  });
  await queueMail(services, tx, visit, { to: user.email, template: 'policy-confirmed', data });
  if (!paymentMethodId) await askForPaymentMethod(services, tx, visit, issued, user.email);
  return issued.policy;
}

export function auditPurchase(
  tx: Database,
  actor: Actor,
  { policyId, policyNumber }: PolicyRow,
): Promise<void> {
  return recordAudit(tx, actor, {
    action: 'policyBought',
    subjectId: policyId,
    after: { policyNumber },
  });
}
