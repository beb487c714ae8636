// What must hold before a proposal can be bought. The browser walks these in order, but is not believed.
import { textFor } from '#domain/proposal/state/disclosure.ts';
import { statusOf } from '#domain/proposal/state/proposal.ts';
import type { PurchaseStep } from '#schemas/generated/api.ts';
import { accountFor } from '#server/money/index.ts';
import { ApiProblem, type Database, type Visit } from '#server/platform/index.ts';
import {
  currentCheck,
  isClear,
  revisionOf,
  type OpenProposal,
  type StoredCheck,
} from '#server/quotes/index.ts';

const reasons: Record<PurchaseStep, string> = {
  price: 'The proposal has no current price.',
  identity: 'The identity check is not clear for these details.',
  registration: 'The vehicle has no registration.',
  terms: 'The terms have not been accepted for the proposal as it stands.',
  verification: 'The verification is not clear for these details.',
  account: 'The customer account has not been opened.',
};

const allSteps: readonly PurchaseStep[] = [
  'price',
  'identity',
  'registration',
  'terms',
  'verification',
  'account',
];

export async function outstandingSteps(
  db: Database,
  proposal: OpenProposal,
  { today }: Visit,
): Promise<PurchaseStep[]> {
  const { row, product } = proposal;
  const done: Record<PurchaseStep, boolean> = {
    price: statusOf(product, row.state, today) === 'QUOTE',
    identity: isClear(currentCheck(proposal, 'identity')),
    registration: Boolean(
      textFor(row.state.disclosure, product.definition.settings.roles.registration),
    ),
    terms: row.terms?.revision === revisionOf(row),
    verification: isClear(currentCheck(proposal, 'verification')),
    account: Boolean(await accountFor(db, row.proposalCode)),
  };
  return allSteps.filter((step) => !done[step]);
}

export async function requireSteps(
  db: Database,
  proposal: OpenProposal,
  visit: Visit,
  needed: readonly PurchaseStep[] = allSteps,
): Promise<void> {
  const step = (await outstandingSteps(db, proposal, visit)).find((each) => needed.includes(each));
  if (step) throw new ApiProblem(409, `${step}-required`, reasons[step]);
}

export const resultsOf = ({ reports }: StoredCheck): object =>
  Object.fromEntries(reports.map(({ name, result }) => [name, result]));
