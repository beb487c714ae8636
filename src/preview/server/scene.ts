// What the author has picked, found in the folder as it now is.
import { exampleAnswers } from '#authoring/population/generate.ts';
import { rolesIn, type Role } from '#authoring/reachability/roles.ts';
import { mentionsAt, placesIn } from '#config/checks/references/mentions.ts';
import type { Brand, CompiledProduct } from '#config/configuration.ts';
import { environmentOf, openProduct, visitor, voiceOf, type Product } from '#domain/product.ts';
import { isLocalDate } from '#foundation/calendar.ts';
import { kept, onceFor } from '#foundation/memo.ts';
import { dateAt } from '#foundation/zone.ts';
import {
  createTranslator,
  evaluate,
  type Environment,
  type Voice,
} from '#renderer/engine/index.ts';
import type { Example } from '#schemas/generated/config.ts';
import type { FolderState, Selection } from '../protocol.ts';
import { Refusal } from './refusal.ts';
import type { Snapshot, Workspace } from './workspace.ts';

export interface Scene {
  brand: Brand;
  product: Product;
  language: string;
  example?: Example;
  environment: Environment;
  voice: Voice;
}

const productOf = onceFor(openProduct);
const filledOut = onceFor((_product: CompiledProduct) => new WeakMap<Example, Example>());

const rolesOf = onceFor((compiled: CompiledProduct): Role[] =>
  rolesIn(placesIn(productOf(compiled).questionnaire).flatMap(mentionsAt)),
);

/** A file may give a car or a job by its code alone. A form needs it as the server would store it. */
function inFull(compiled: CompiledProduct, example: Example): Example {
  const environment = environmentOf(productOf(compiled), { today: example.today, viewer: visitor });
  return kept(filledOut(compiled), example, () => ({
    ...example,
    answers: exampleAnswers(evaluate(environment, example.answers)),
  }));
}

function examplesOf({ examples }: Snapshot, compiled: CompiledProduct): Snapshot['examples'] {
  const { brand, schemeCode } = compiled.definition;
  return examples
    .filter(({ example }) => example.brand === brand && example.scheme === schemeCode)
    .map(({ name, example }) => ({ name, example: inFull(compiled, example) }));
}

export function describeFolder(workspace: Workspace): FolderState {
  const snapshot = workspace.current();
  const { version, broken, checking, findings } = snapshot;
  const brands = snapshot.brands
    .toSorted((a, b) => Number(b.settings.default ?? false) - Number(a.settings.default ?? false))
    .map(({ id, settings, products }) => ({
      id,
      name: settings.name,
      languages: settings.languages,
      today: dateAt(new Date(), settings.formats.timeZone),
      schemes: [...products].map(([code, product]) => ({
        code,
        roles: rolesOf(product).map(({ name }) => name),
        examples: examplesOf(snapshot, product),
      })),
    }));
  return { folder: workspace.folder, version, broken, checking, findings, brands };
}

export async function sceneOf(workspace: Workspace, selection: Selection): Promise<Scene> {
  const snapshot = await workspace.upToDate(selection.brand);
  const { scheme, language, today } = selection;
  const brand = snapshot.brands.find(({ id }) => id === selection.brand);
  const compiled = brand?.products.get(scheme);
  if (!brand || !compiled)
    throw new Refusal(404, `There is no product ${selection.brand}/${scheme}.`);
  const role = rolesOf(compiled).find(({ name }) => name === selection.role);
  if (!role) throw new Refusal(404, `There is no role "${selection.role}".`);
  if (!isLocalDate(today)) throw new Refusal(400, `There is no such day as "${today}".`);

  const product = productOf(compiled);
  const example = examplesOf(snapshot, compiled).find(
    ({ name }) => name === selection.example,
  )?.example;
  // On a policy, the example stands for what was bought.
  const situation = {
    today,
    language,
    viewer: role.viewer,
    ...(role.policy && { pricedOn: example?.today ?? today }),
  };
  const translate = createTranslator(language, brand.interfaceWording[language] ?? {});
  return {
    brand,
    product,
    language,
    example,
    environment: environmentOf(product, situation, example?.answers ?? {}),
    voice: voiceOf(product, translate, language),
  };
}
