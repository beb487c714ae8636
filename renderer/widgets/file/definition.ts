import { isRecord, valueAt } from '#foundation/data.ts';
import type { FileAnswer } from '#schemas/generated/api.ts';
import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { summariseText } from '../typed-text.ts';

export function isFileAnswer(value: unknown): value is FileAnswer {
  return (
    isRecord(value) &&
    typeof value.fileId === 'string' &&
    typeof value.fileName === 'string' &&
    typeof value.size === 'number'
  );
}

/** What stands in for a file that has been chosen and is not kept: why not. */
export const setbacks = [
  'sending',
  'fileType',
  'fileContent',
  'fileSize',
  'tooManyFiles',
  'notSent',
] as const;

export type Setback = (typeof setbacks)[number];

/** The answer names a file that is kept elsewhere. Whoever keeps it must check that it does. */
export const file: WidgetDefinition = {
  read: (typed, { input }) => {
    if (!isFileAnswer(typed))
      return refuse(setbacks.find((each) => each === valueAt(typed, ['setback'])) ?? 'invalid');
    const { fileId, fileName, size } = typed;
    const { accept: types, maxSize = Infinity } = input.meta ?? {};
    if (!types?.some((type) => fileName.toLowerCase().endsWith(`.${type}`)))
      return refuse('fileType', { unlessHeld: true });
    return size > maxSize
      ? refuse('fileSize', { unlessHeld: true })
      : accept({ fileId, fileName, size });
  },
  summarise: (value) => summariseText(valueAt(value, ['fileName'])),
  errors: ['invalid', ...setbacks, 'unknownFile'],
  settings: { accept: 'required', maxSize: 'required' },
  identity: ['fileName'],
};
