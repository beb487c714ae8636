import { inArray } from 'drizzle-orm';
import { policyStatus } from '#domain/policy/policy.ts';
import type { Product } from '#domain/product.ts';
import { textFor } from '#domain/proposal/state/disclosure.ts';
import { statusOf, type ProposalState } from '#domain/proposal/state/proposal.ts';
import { contactOf, identityOf } from '#domain/purchase/policyholder.ts';
import { claimTypesOf, describeClaimType } from '#domain/renewal/claim-types.ts';
import { isDeclined } from '#domain/rating/underwrite.ts';
import { dateAt } from '#foundation/zone.ts';
import { flatten } from '#renderer/engine/index.ts';
import { displayPlate, name, phone } from '#renderer/widgets/index.ts';
import type { Customer, NewCustomer } from '#schemas/generated/api.ts';
import {
  findOrCreateUser,
  findUserByEmail,
  readEmail,
  readTyped,
  type Caller,
} from '#server/identity/index.ts';
import {
  ApiProblem,
  invalidField,
  recordAudit,
  type Database,
  type Services,
} from '#server/platform/index.ts';
import { findPolicies, policies as sold } from '#server/policies/index.ts';
import {
  creditOf,
  listProposalRows,
  openProposalRow,
  type ProposalRow,
} from '#server/quotes/index.ts';
import { failedChecks } from './checks.ts';

/** Spaced as the customer sees it. */
function registrationOf(product: Product, { disclosure }: ProposalState): string | undefined {
  const { registration } = product.definition.settings.roles;
  const plate = textFor(disclosure, registration);
  const question = product.questionnaire.sections
    .flatMap(flatten)
    .find(({ dottedName }) => dottedName === registration);
  return plate && question ? displayPlate(plate, question.input) : plate;
}

/** Buying gives a visitor an account, under another id. */
async function holderOf(db: Database, quotes: readonly ProposalRow[]): Promise<string | undefined> {
  const codes = quotes.map(({ proposalCode }) => proposalCode);
  const [bought] = await db.select().from(sold).where(inArray(sold.proposalCode, codes));
  return bought?.userId;
}

/** Who the caller acts for, and what they hold. Someone with no account is known by their quote. */
export async function describeCustomer(services: Services, caller: Caller): Promise<Customer> {
  const { user, ownerId, now, today } = caller;
  const rows = await listProposalRows(services.db, caller, {});
  const proposals = await Promise.all(rows.map((row) => openProposalRow(services, caller, row)));
  const policies = await findPolicies(services, caller, {});
  const credits = await Promise.all(
    policies.map(({ policy }) => creditOf(services.db, policy.proposalCode)),
  );
  const names = [user, ...proposals.map(({ product, row }) => identityOf(product, row.state))].map(
    (person) => [person?.firstName, person?.lastName].filter(Boolean).join(' '),
  );
  const emails = proposals.map(({ product, row }) => contactOf(product, row.state).email);
  return {
    customerId: ownerId,
    hasAccount: user !== undefined,
    boughtAs: user ? undefined : await holderOf(services.db, rows),
    name: names.find(Boolean),
    email: user?.email ?? emails.find(Boolean),
    policies: policies.map(({ policy, version, product }, at) => ({
      policyId: policy.policyId,
      policyNumber: policy.policyNumber,
      schemeCode: policy.schemeCode,
      status: policyStatus(policy, now),
      startDate: dateAt(policy.inceptedAt, product.definition.formats.timeZone),
      registration: registrationOf(product, version.state),
      partner: credits[at]?.partner ?? undefined,
      claimTypes: claimTypesOf(product).map((code) => ({
        code,
        text: describeClaimType(product, code, caller),
      })),
    })),
    quotes: proposals
      .filter(({ row }) => !row.state.policy)
      .map(({ row, product }) => ({
        proposalCode: row.proposalCode,
        reference: row.externalReference,
        schemeCode: row.schemeCode,
        status: statusOf(product, row.state, today),
        declined:
          isDeclined(product.definition.underwriting, row.state.rating?.referralReasons ?? []) ||
          undefined,
        registration: registrationOf(product, row.state),
        partner: row.partner ?? undefined,
        failedChecks: failedChecks({ row, product }),
      })),
  };
}

function required(path: string, value: string | undefined, what: string): string {
  if (value) return value;
  throw invalidField(path, 'invalid', `It must be ${what}.`);
}

/** For a first-time caller, who can later sign in with this address. */
export async function createCustomer(
  services: Services,
  admin: Caller,
  typed: NewCustomer,
): Promise<Customer> {
  const details = {
    email: required('email', readEmail(typed.email, admin), 'an e-mail address'),
    firstName: required('firstName', readTyped(name, typed.firstName, admin), 'a name'),
    lastName: required('lastName', readTyped(name, typed.lastName, admin), 'a name'),
    phone: typed.phone && required('phone', readTyped(phone, typed.phone, admin), 'a UK number'),
  };
  const customer = await services.db.transaction(async (tx): Promise<Caller> => {
    if (await findUserByEmail(tx, admin.brand.id, details.email)) {
      const message = admin.translate('admin.create.exists');
      const errors = [{ path: 'email', code: 'taken', message }];
      throw new ApiProblem(409, 'customer-exists', message, errors);
    }
    const user = await findOrCreateUser(tx, admin.brand.id, details);
    const created = { ...admin, ownerId: user.id, user };
    await recordAudit(tx, created, { action: 'customerCreated', after: details });
    return created;
  });
  return describeCustomer(services, customer);
}
