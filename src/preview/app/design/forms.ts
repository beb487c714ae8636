// The forms as the open layer has them, even while a half-made edit keeps the product from loading.
import { listIn } from '#authoring/editing/paths.ts';
import { isRecord, valueUnder } from '#foundation/data.ts';
import type { Question } from '#renderer/engine/index.ts';
import type { Form, Input } from '#schemas/generated/config.ts';
import type { Layer } from '../../protocol.ts';
import type { At } from '../panels/setting.ts';
import { inWords } from '../panels/titles.ts';
import type { LoadedProduct } from '../staged.tsx';

const isInput = (entry: unknown): entry is Input =>
  isRecord(entry) && typeof entry.name === 'string';

function inputsOf(holder: unknown): Input[] {
  return listIn(valueUnder(holder, 'inputs'))
    .filter(isInput)
    .map((input) => (input.inputs ? { ...input, inputs: inputsOf(input) } : input));
}

export function fileOf({ documents }: Layer, id: string): string {
  return `${`forms/${id}.json` in documents ? 'forms' : 'sections'}/${id}.json`;
}

export function formOf(layer: Layer, id: string): Form {
  const value = layer.documents[fileOf(layer, id)]?.value;
  return { ...value, id, inputs: inputsOf(value) };
}

export type Named = Pick<Question, 'formId' | 'dottedName'>;

export function definitionAt(layer: Layer, { formId, dottedName }: Named): At {
  const names = dottedName ? dottedName.split('.') : [];
  return { file: fileOf(layer, formId), path: names.flatMap((name) => ['inputs', name]) };
}

export function wordsAt(layer: Layer, language: string, { formId, dottedName }: Named): At {
  const file = `wording/${language}/${fileOf(layer, formId)}`;
  return { file, path: dottedName ? ['questions', dottedName] : [] };
}

/** The shortest words that a customer would know it by. */
export function labelOf(
  { wording }: Pick<LoadedProduct, 'wording'>,
  { formId, dottedName }: Named,
): string {
  if (!dottedName) return wording[formId]?.title ?? inWords(formId);
  const { shortLabel, label } = wording[formId]?.questions[dottedName] ?? {};
  return shortLabel ?? label ?? inWords(dottedName.split('.').at(-1) ?? '');
}

/** The group, loop or form that a question is in. */
export const holderOf = ({ formId, dottedName }: Named): Named => ({
  formId,
  dottedName: dottedName.split('.').slice(0, -1).join('.'),
});

export const childOf = ({ formId, dottedName }: Named, name: string): Named => ({
  formId,
  dottedName: dottedName ? `${dottedName}.${name}` : name,
});

/** The list of a product's sections. A base has one list for all the products that extend it. */
export function journeyAt({ documents }: Layer, scheme: string): At {
  const own = `products/${scheme}.json`;
  return { file: own in documents ? own : 'product.json', path: ['disclosures'] };
}
