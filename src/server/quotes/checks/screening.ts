import { contentHash } from '#config/hash.ts';
import type { Product } from '#domain/product.ts';
import type { ProposalState } from '#domain/proposal/state/proposal.ts';
import { identitiesOf } from '#domain/purchase/policyholder.ts';
import { sameValue } from '#foundation/data.ts';
import type { Services } from '#server/platform/index.ts';
import { startCheckOnce } from './start-check.ts';

export interface Screening {
  /** The provider's checks, by a hash of whom each is of. Kept, so that none is begun twice. */
  checkIds: Record<string, string>;
  /** Null while any is unfinished. */
  isClear: boolean | null;
}

/** Screens each driver who is added, or whose name, date of birth or address changes. */
export async function screenNewcomers(
  services: Services,
  policyId: string,
  product: Product,
  { before, after }: { before: ProposalState; after: ProposalState },
  begun: Screening['checkIds'],
): Promise<Screening> {
  const known = identitiesOf(product, before);
  const checkIds = { ...begun };
  const checks = await Promise.all(
    [...identitiesOf(product, after)]
      .filter(([profileCode, person]) => !sameValue(person, known.get(profileCode)))
      .map(async ([, person]) => {
        const key = contentHash(person);
        const checkId = checkIds[key];
        const check = await (checkId
          ? services.providers.identity.readCheck(checkId)
          : startCheckOnce(
              services,
              policyId,
              person,
              product.definition.settings.checks.verification,
            ));
        checkIds[key] = check.checkId;
        return check;
      }),
  );
  if (checks.some(({ status }) => status === 'PENDING')) return { checkIds, isClear: null };
  const reports = checks.flatMap((check) => check.reports);
  return { checkIds, isClear: reports.every(({ result }) => result === 'CLEAR') };
}
