import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import type { Place } from '../../engine/places.ts';
import { useMatches, type Matches } from '../../react/controls/use-matches.ts';
import { useNote } from '../../react/draft/context.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';

/** One list, which is searched once all those before it have a choice. */
export interface CatalogueStep<Item> extends Matches<Item> {
  chosen?: Item;
  choose: (key: string) => void;
}

const alphabetical = new Intl.Collator('en', { numeric: true }).compare;

/** A choice outlasts a change further up for as long as it is still listed. */
function useStep<Item>(
  [key, choose]: ReturnType<typeof useNote>,
  after: readonly (string | undefined)[],
  search: () => Promise<Item[]>,
  keyOf: (item: Item) => string,
  nameOf: (item: Item) => string,
): CatalogueStep<Item> {
  const found = useMatches(after.every(Boolean) ? JSON.stringify(after) : undefined, search);
  const listed = found.status === 'done' ? found.matches : [];
  const matches = listed.toSorted((left, right) => alphabetical(nameOf(left), nameOf(right)));
  const chosen = matches.length === 1 ? matches[0] : matches.find((item) => keyOf(item) === key);
  return { ...found, matches, chosen, choose };
}

export function useCatalogue(
  place: Place,
  year: string,
): {
  make: CatalogueStep<string>;
  model: CatalogueStep<string>;
  trim: CatalogueStep<VehicleSpecification>;
} {
  const { lookups } = useRenderer();
  const make = useStep(
    useNote(place, 'make'),
    [year],
    () => lookups.makes(Number(year)),
    String,
    String,
  );
  const model = useStep(
    useNote(place, 'model'),
    [year, make.chosen],
    () => lookups.models(Number(year), make.chosen ?? ''),
    String,
    String,
  );
  // The entry without a trim has no name, and so sorts first.
  const trim = useStep(
    useNote(place, 'trim'),
    [year, make.chosen, model.chosen],
    () => lookups.vehicles(Number(year), make.chosen ?? '', model.chosen ?? ''),
    (vehicle) => vehicle.vehicleCode,
    (vehicle) => vehicle.trim ?? '',
  );
  return { make, model, trim };
}
