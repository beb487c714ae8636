// The kinds of claim that a product knows, in the reader's words.
import { locate, wordingOf } from '#renderer/engine/index.ts';
import { voiceOf, type Product } from '../product.ts';
import type { Reader } from '../proposal/views/quote-view.ts';

/** For a product that carries no claims into a renewal, and so lists none. */
const usualTypes = ['ACCIDENT', 'THEFT', 'FIRE', 'GLASS'];

export function claimTypesOf({ definition }: Product): string[] {
  return definition.settings.renewal.claims?.types.map(({ id }) => id) ?? usualTypes;
}

/** The option that a customer would choose to disclose such a claim. */
function disclosedAs(product: Product, code: string, reader: Reader): string | undefined {
  const { history = '', types = [] } = product.definition.settings.renewal.claims ?? {};
  const loop = locate(product.questionnaire, undefined, { input: history })?.place.question;
  const voice = voiceOf(product, reader.translate, reader.language);
  return Object.entries(types.find(({ id }) => id === code)?.answers ?? {})
    .map(([name, answer]) => {
      const question = loop?.children.get(name);
      return question && typeof answer === 'string'
        ? wordingOf(question, voice).options?.[answer]
        : undefined;
    })
    .find((words) => words !== undefined);
}

/** A type that the interface has no words for is named as it is disclosed. */
export function describeClaimType(product: Product, code: string, reader: Reader): string {
  const words = disclosedAs(product, code, reader);
  return reader.translate(
    [`claims.types.${code}`, words ? 'claims.disclosedAs' : 'claims.types.other'],
    { words: words ?? '' },
  );
}
