import type { RetrievalPages } from '#schemas/generated/api.ts';
import type { Retrieval } from '#schemas/generated/config.ts';
import type { Visit } from '#server/platform/index.ts';

export function describeRetrieval({ backBooks = [], ...forms }: Retrieval): RetrievalPages {
  return {
    ...forms,
    backBooks: backBooks.map(({ id, route, scheme, form }) => ({ id, route, scheme, form })),
  };
}

/** A reference that cannot end an address, such as a back-book's route, is left to be typed. */
export function retrievalUrl({ brand, origin }: Visit, reference: string): string {
  const { backBooks = [] } = brand.settings.retrieve;
  const taken = ['.', '..', ...backBooks.map(({ route }) => route)];
  const ending = taken.includes(reference.toLowerCase()) ? '' : `/${encodeURIComponent(reference)}`;
  return `${origin}/retrieve${ending}`;
}
