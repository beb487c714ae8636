import { wordsOf } from '#domain/product.ts';
import { describeEndorsement } from '#domain/rating/describe.ts';
import type { Acceptance } from '#domain/referral/acceptance.ts';
import type { LocalDate } from '#foundation/calendar.ts';
import { findUserByEmail, queueMail, type Caller } from '#server/identity/index.ts';
import type { Database, Services } from '#server/platform/index.ts';
import type { Referred } from './referred.ts';

interface News {
  outcome: 'ACCEPTED' | 'DECLINED' | 'LAPSED';
  acceptance?: Acceptance;
  validUntil?: LocalDate;
}

/** The one in which they last asked or answered, whatever the language of whoever acts for them. */
export function customersLanguage({ referral, state }: Referred, caller: Caller): string {
  const own = Object.values(state.records).filter(({ by }) => by === caller.ownerId);
  const latest = own.toSorted((one, other) => one.at.localeCompare(other.at)).at(-1);
  return referral?.language ?? latest?.language ?? caller.language;
}

/** The template is given neither the note nor the size of the loading. */
export async function mailOutcome(
  services: Services,
  tx: Database,
  caller: Caller,
  referred: Referred,
  { outcome, acceptance, validUntil }: News,
): Promise<void> {
  const { kind, product, endsPolicy = false } = referred;
  const { to, reference, url } = referred.letter;
  if (!to) return;
  const user = await findUserByEmail(tx, caller.brand.id, to);
  const wanted = user?.language ?? customersLanguage(referred, caller);
  const { code: language, translate } = caller.brand.language([wanted]);
  const words = wordsOf(product, language).product;
  const data = {
    kind,
    outcome,
    reference,
    url,
    endsPolicy,
    validUntil: validUntil ?? false,
    isLoaded: Boolean(acceptance?.loadingPercent),
    endorsements: (acceptance?.endorsements ?? []).map((code) =>
      describeEndorsement(product.definition, words, { code }),
    ),
  };
  const visit = { ...caller, language, translate };
  await queueMail(services, tx, visit, { to, template: 'referral-reviewed', data });
}
