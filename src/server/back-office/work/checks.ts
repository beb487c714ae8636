import { and, eq, inArray, isNull } from 'drizzle-orm';
import { identityOf } from '#domain/purchase/policyholder.ts';
import { formatDate } from '#foundation/format.ts';
import type { Applicant, IdentityCheck } from '#providers/identity/identity-provider.ts';
import type { WorkFact } from '#schemas/generated/api.ts';
import { formatsIn } from '#domain/language-formats.ts';
import { queueMail, userOf, type Caller } from '#server/identity/index.ts';
import { lockPolicy } from '#server/policies/index.ts';
import {
  bringUpToDate,
  failedScreenings,
  lockProposal,
  undecidedChecks,
} from '#server/quotes/index.ts';
import { giveVerdict } from '../admin/checks.ts';
import { factsOf, type Handler } from './handler.ts';

const failedIn = ({ reports }: IdentityCheck): string[] =>
  reports.filter(({ result }) => result !== 'CLEAR').map(({ name }) => name);

function describePerson(
  caller: Caller,
  { firstName, lastName, dateOfBirth, address }: Applicant,
): WorkFact[] {
  const { line1, line2, line3, city, postalCode } = address;
  const formats = formatsIn(caller.brand.settings.formats, caller.language);
  return factsOf(caller, {
    name: `${firstName} ${lastName}`,
    dateOfBirth: dateOfBirth && formatDate(dateOfBirth, formats),
    address: [line1, line2, line3, city, postalCode].filter(Boolean).join(', '),
  });
}

function describeCheck(caller: Caller, check: IdentityCheck): WorkFact[] {
  const notClear =
    failedIn(check).join(', ').replaceAll('_', ' ') || caller.translate('desk.unfinished');
  return factsOf(caller, { notClear, check: check.checkId });
}

const onQuote: Handler = async ({ services, db, caller, row }) => {
  const locked = await lockProposal(db, caller, row.subjectId);
  const proposal = await bringUpToDate(services, db, caller, locked);
  const checks = undecidedChecks(proposal);
  if (checks.length === 0) return { outcomes: ['noted'] };
  const evidence = checks.flatMap(([, check]) => check.evidence ?? []);
  return {
    outcomes: ['cleared', 'rejected'],
    facts: [
      ...describePerson(caller, identityOf(proposal.product, proposal.row.state)),
      ...checks.flatMap(([, check]) => describeCheck(caller, check)),
    ],
    files: [
      ...new Map(evidence.map(({ fileId, fileName }) => [fileId, { fileId, fileName }])).values(),
    ],
    decide: ({ outcome }) =>
      giveVerdict(services, db, caller, proposal, checks, outcome === 'cleared'),
  };
};

/** A driver who was added or changed. The verdict holds for as long as the term and their details do. */
const onPolicy: Handler = async ({ services, db, caller, row }) => {
  const { policy, product } = await lockPolicy(services, db, caller, row.subjectId);
  const { policyId, policyNumber } = policy;
  const undecided = and(eq(failedScreenings.policyId, policyId), isNull(failedScreenings.verdict));
  const drivers = (await db.select().from(failedScreenings).where(undecided)).filter(
    ({ check }) => check.status === 'PENDING' || failedIn(check).length > 0,
  );
  if (drivers.length === 0) return { outcomes: ['noted'] };
  return {
    outcomes: ['cleared', 'rejected'],
    facts: drivers.flatMap(({ person, check }) => [
      ...describePerson(caller, person),
      ...describeCheck(caller, check),
    ]),
    async decide({ outcome }) {
      const isCleared = outcome === 'cleared';
      const shown = inArray(
        failedScreenings.personKey,
        drivers.map(({ personKey }) => personKey),
      );
      await db
        .update(failedScreenings)
        .set({ verdict: isCleared ? 'cleared' : 'rejected' })
        .where(and(undecided, shown));
      const link = `${caller.origin}/${product.definition.settings.productUrlName}/policy/${policyId}`;
      const data = { isCleared, isChange: true, reference: policyNumber, link };
      await queueMail(services, db, caller, {
        to: userOf(caller).email,
        template: 'check-decided',
        data,
      });
    },
  };
};

export const failedCheck: Handler = (work) =>
  work.row.proposalCode ? onQuote(work) : onPolicy(work);
