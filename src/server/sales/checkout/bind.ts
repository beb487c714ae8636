import { randomUUID } from 'node:crypto';
import { termFrom } from '#domain/policy/policy.ts';
import { startDateOf } from '#domain/proposal/state/proposal.ts';
import { contactOf, identityOf } from '#domain/purchase/policyholder.ts';
import { startBilling } from '#server/billing/reminders.ts';
import { rememberLanguage } from '#server/identity/users/language.ts';
import { startingSettings } from '#server/identity/users/settings.ts';
import { completeUser, findOrCreateUser } from '#server/identity/users/users.ts';
import { accountFor, updateAccount } from '#server/money/accounts/queries.ts';
import type { Database } from '#server/platform/db/database.ts';
import { found } from '#server/platform/http/problem.ts';
import type { Visit } from '#server/platform/http/visit.ts';
import { queueMail } from '#server/platform/mail/queue-mail.ts';
import type { Services } from '#server/platform/services.ts';
import { issueDocuments } from '#server/policies/documents/issue.ts';
import {
  policies,
  policyVersions,
  type PolicyRow,
  type VersionRow,
} from '#server/policies/tables.ts';
import type { OpenProposal } from '#server/quotes/proposals/open-proposal.ts';
import { updateRow } from '#server/quotes/proposals/queries.ts';
import { shareOffer } from '#server/quotes/upgrades/offer.ts';
import { watchTerm } from '#server/renewals/watch.ts';
import { askForPaymentMethod } from './set-up-mail.ts';

export interface Sale {
  /** The policy belongs to whoever can sign in with this address. */
  email: string;
  /** What pays from now on. */
  paymentMethodId?: string;
}

/** Makes the policy. `tx` must hold the proposal, and the caller must have checked every step. */
export async function bind(
  services: Services,
  tx: Database,
  visit: Visit,
  { row, product }: OpenProposal,
  { email, paymentMethodId }: Sale,
): Promise<PolicyRow> {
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

  const policy: PolicyRow = {
    policyId: randomUUID(),
    brand: row.brand,
    userId: user.id,
    policyNumber: accountCode,
    schemeCode: row.schemeCode,
    configHash: row.configHash,
    proposalCode,
    accountId,
    ...termFrom(product.definition, startDateOf(product, state) ?? visit.today, visit.now),
    terminatedAt: null,
    ending: null,
    autoRenewalEnabled: row.autoRenewalEnabled,
    optOutReason: row.optOutReason,
    sourcePolicyId: null,
    renewalCycle: 0,
    firstInceptedAt: null,
    createdAt: visit.now,
  };
  const { policyId, policyNumber, inceptedAt } = policy;
  const version: VersionRow = {
    policyId,
    number: 1,
    effectiveAt: inceptedAt,
    recordedAt: visit.now,
    changes: [],
    state,
  };
  await tx.insert(policies).values(policy);
  await tx.insert(policyVersions).values(version);
  await watchTerm(tx, { policy, version, product }, visit.now);
  await startBilling(tx, policy);
  const data = await issueDocuments(services, tx, visit, { policy, version, product }, row.terms);
  await queueMail(services, tx, visit, { to: user.email, template: 'policy-confirmed', data });
  if (!paymentMethodId)
    await askForPaymentMethod(services, tx, visit, { policy, version, product }, user.email);
  const bought = { policyId, policyNumber, startAt: inceptedAt.toISOString() };
  await updateRow(tx, row, { state: { ...state, policy: bought }, updatedAt: visit.now });
  return policy;
}
