import type { VehicleSpecification } from '#schemas/generated/answers.ts';
import type { LookupTable } from '#schemas/generated/config.ts';
import { wordsOf } from '../lookups/words.ts';
import { catalogueOf, type Model } from './catalogue.ts';
import type { Trim } from './read-trim.ts';
import { specifyModel, specifyTrim, trimsMadeIn } from './specification.ts';

/** A car as the register spells it: "VOLVO", "XC40 PLUS B4 MHEV AUTO", "Hybrid Electric (Clean)". */
export interface Registration {
  make: string;
  model: string;
  year: number;
  fuel?: string;
}

/**
 * The trim when just one fits, else the model. A car that the catalogue lacks comes back with an
 * empty code and no insurance group.
 */
export function matchRegistration(
  table: LookupTable,
  car: Registration,
  today: string,
): VehicleSpecification {
  const models = [...catalogueOf(table).models.values()].filter(({ make }) =>
    sameMake(make, car.make),
  );
  const make = models[0]?.make ?? car.make;
  const unlisted = { vehicleCode: '', year: car.year, make, model: car.model };

  const words = wordsOf(car.model);
  const match = byName(models, wordsAfter(make, words) ?? words) ?? byBadge(models, words);
  if (!match) return unlisted;

  const trims = trimsMadeIn(match.model, car.year, today).filter((trim) => runsOn(trim, car.fuel));
  const [trim, ...others] = bestFitting(trims, match.trimWords);
  if (trim && others.length === 0) return specifyTrim(trim, car.year);
  return specifyModel(match.model, car.year, today) ?? unlisted;
}

/** Whether a car that was looked up is of a listed make and model. Its year and trim may differ. */
export function isSameModel(
  found: VehicleSpecification,
  listed: Pick<Registration, 'make' | 'model'>,
): boolean {
  // A car that the catalogue lacks keeps the register's name, trim words and all.
  const words = wordsOf(found.model);
  const rest = wordsAfter(listed.model, wordsAfter(listed.make, words) ?? words);
  const isNamed = rest !== undefined && (rest.length === 0 || found.vehicleCode === '');
  return isNamed && sameMake(found.make, listed.make);
}

interface ModelMatch {
  model: Model;
  trimWords: string[];
}

// The register has both MERCEDES and MERCEDES-BENZ.
function sameMake(a: string, b: string): boolean {
  return Boolean(wordsAfter(a, wordsOf(b)) ?? wordsAfter(b, wordsOf(a)));
}

/** The longest name wins, so that a V60 Cross Country is not taken for a V60. */
function byName(models: Model[], words: string[]): ModelMatch | undefined {
  return models
    .flatMap((model) => {
      const trimWords = wordsAfter(model.name, words);
      return trimWords ? [{ model, trimWords }] : [];
    })
    .sort((a, b) => a.trimWords.length - b.trimWords.length)[0];
}

/** Some makers register the badge that starts a trim's name ("320D", "A 180") as the model. */
function byBadge(models: Model[], words: string[]): ModelMatch | undefined {
  const model = models.find(({ trims }) =>
    trims.some(({ trim }) => wordsAfter(/^\w? ?\d{3}\w*/.exec(trim)?.[0] ?? '', words)),
  );
  return model && { model, trimWords: words };
}

/** What follows `name` at the start of `words`, however it is spaced: XC40 or XC 40. */
function wordsAfter(name: string, words: string[]): string[] | undefined {
  const wanted = wordsOf(name).join('');
  const last = words.findIndex((_, at) => words.slice(0, at + 1).join('') === wanted);
  return last < 0 ? undefined : words.slice(last + 1);
}

// A hybrid may be registered as one, or under the fuel that it burns.
function runsOn({ primaryFuel, secondaryFuel }: Trim, fuel: string | undefined): boolean {
  if (!fuel || !primaryFuel) return true;
  const stated = wordsOf(fuel);
  if (stated.includes('hybrid')) return secondaryFuel !== undefined;
  const own = wordsOf(stated.length > 1 ? `${primaryFuel} ${secondaryFuel ?? ''}` : primaryFuel);
  return stated.every((word) => own.includes(word));
}

/** The register may say more than a trim's name ("PLUS B4 MHEV AUTO") or less ("B4"). */
function bestFitting(trims: Trim[], stated: string[]): Trim[] {
  const named = trims.map((trim) => ({ trim, words: wordsOf(trim.trim) }));
  const inFull = named.filter(({ words }) => words.every((word) => stated.includes(word)));
  const longest = Math.max(...inFull.map(({ words }) => words.length));
  const fitting =
    inFull.length > 0
      ? inFull.filter(({ words }) => words.length === longest)
      : named.filter(({ words }) => stated.every((word) => words.includes(word)));
  return fitting.map(({ trim }) => trim);
}
