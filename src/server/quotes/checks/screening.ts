import { and, eq } from 'drizzle-orm';
import { contentHash } from '#config/hash.ts';
import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { identitiesOf } from '#domain/purchase/policyholder.ts';
import { sameValue } from '#foundation/data.ts';
import type { IdentityCheck } from '#providers/identity/identity-provider.ts';
import type { Services } from '#server/platform/index.ts';
import { startCheckOnce } from './start-check.ts';
import { failedScreenings as failed } from './tables.ts';

export interface Screening {
  /** The provider's checks, by a hash of whom each is of. Kept, so that none is begun twice. */
  checkIds: Record<string, string>;
  /** Null while any is unfinished. */
  isClear: boolean | null;
}

function resultOf({ status, reports }: IdentityCheck): Screening['isClear'] {
  return status === 'PENDING' ? null : reports.every(({ result }) => result === 'CLEAR');
}

/** Screens each driver who is added, or whose name, date of birth or address changes. */
export async function screenNewcomers(
  services: Services,
  policyId: string,
  product: Product,
  { before, after }: { before: ProposalState; after: ProposalState },
  begun: Screening['checkIds'],
): Promise<Screening> {
  const { db } = services;
  const known = identitiesOf(product, before);
  const checkIds = { ...begun };
  const reports = product.definition.settings.checks.verification;
  const results = await Promise.all(
    [...identitiesOf(product, after)]
      .filter(([profileCode, person]) => !sameValue(person, known.get(profileCode)))
      .map(async ([, person]) => {
        const personKey = contentHash(person);
        const theirs = and(eq(failed.policyId, policyId), eq(failed.personKey, personKey));
        const [earlier] = await db.select().from(failed).where(theirs);
        if (earlier?.verdict) return earlier.verdict === 'cleared';
        const checkId = checkIds[personKey];
        const check = await (checkId
          ? services.providers.identity.readCheck(checkId)
          : startCheckOnce(services, policyId, person, reports));
        checkIds[personKey] = check.checkId;
        const result = resultOf(check);
        if (!result)
          await db
            .insert(failed)
            .values({ policyId, personKey, person, check })
            .onConflictDoUpdate({ target: [failed.policyId, failed.personKey], set: { check } });
        else if (earlier) await db.delete(failed).where(theirs);
        return result;
      }),
  );
  return { checkIds, isClear: results.includes(null) ? null : results.every(Boolean) };
}
