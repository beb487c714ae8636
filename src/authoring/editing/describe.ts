// A document as the studio shows it: what it says, what it inherits, and which layer set each value.
import { join } from 'node:path';
import { dereference, schemaOfKey, type Schema } from '#config/language/schemas.ts';
import { keyOfList, replacesWhole } from '#config/layers/overlay.ts';
import { positionOf } from '#config/source/positions.ts';
import { isList, isRecord } from '#foundation/data.ts';
import { whileUnchanged } from '#foundation/memo.ts';
import {
  documentsIn,
  editionsOf,
  formsOf,
  inheritedIn,
  isForm,
  kindOf,
  layerAt,
  merged,
  nameOfDocument,
  ownFile,
} from './documents.ts';
import { splitEdition } from './editions.ts';
import type { Document } from './operations.ts';
import { nameOf } from './paths.ts';
import type { Stack } from './session.ts';

function originsIn(
  stack: Stack,
  value: unknown,
  schema: Schema,
  above: string,
): [string, string][] {
  const isKeyed = isList(value) && keyOfList(schema);
  if (replacesWhole(schema) || !(isKeyed || isRecord(value))) return [];
  return Object.entries(value).flatMap(([key, each]): [string, string][] => {
    const path = above + (isKeyed ? nameOf(each) : key);
    const inner = isKeyed ? (dereference(schema).items ?? {}) : schemaOfKey(schema, key);
    const below = originsIn(stack, each, inner, `${path}/`);
    const { file } =
      below.length > 0 && (isRecord(each) || isList(each))
        ? positionOf(each)
        : positionOf(value, key);
    return [[path, layerAt(stack, file)], ...below];
  });
}

function describe(stack: Stack, file: string): Document {
  const { kind, id } = nameOfDocument(file);
  const [value, own] = [merged(stack, file), ownFile(stack, file)];
  const lenders = [...formsOf(stack).lenders].flatMap(([borrower, lender]) => {
    const [form, ...names] = borrower.split('.');
    const isHere = form === id && isForm({ kind });
    return isHere ? [[names.map((name) => `inputs/${name}`).join('/'), lender.split('.')[0]]] : [];
  });
  return {
    editor: kindOf(file).editor,
    edition: splitEdition(file).day,
    value,
    inherited: inheritedIn(stack, file),
    origins: Object.fromEntries(originsIn(stack, value, kindOf(file).schema, '')),
    lenders: Object.fromEntries(lenders),
    broken: own !== undefined && !own.data,
  };
}

const lastDocument = whileUnchanged<string, Document>(new Map());

/** A document is merged to the very same object until a file that it draws on has changed. */
function documentOf(stack: Stack, file: string): Document {
  const own = ownFile(stack, file);
  const inputs = [merged(stack, file), own?.file, own?.data];
  return lastDocument(join(stack.own.path, file), inputs, () => describe(stack, file));
}

export function describeDocuments(stack: Stack): Record<string, Document> {
  const names = documentsIn(stack).flatMap((file) => [
    file,
    ...editionsOf(stack, file).map(({ from }) => `${file}@${from}`),
  ]);
  return Object.fromEntries(names.map((name) => [name, documentOf(stack, name)]));
}
