import { isRecord } from '#foundation/data.ts';
import type { Reading } from '../engine/evaluation.ts';
import { blank, refuse } from './definition.ts';

const digitsByPart = {
  year: /^[12]\d{3}$/,
  month: /^\d{1,2}$/,
  day: /^\d{1,2}$/,
  hour: /^\d{1,2}$/,
  minute: /^\d{1,2}$/,
};

type Part = keyof typeof digitsByPart;

function textOf(box: unknown): string {
  if (box === undefined || box === null) return '';
  return typeof box === 'string' ? box.trim() : JSON.stringify(box);
}

/** Reads a date typed in separate boxes. `read` gets their digits in order, each at least two. */
export function readParts(
  typed: unknown,
  parts: readonly Part[],
  read: (digits: string[]) => Reading,
): Reading {
  if (!isRecord(typed)) return refuse('invalid');
  const boxes = parts.map((part) => ({ part, text: textOf(typed[part]) }));
  const filled = boxes.filter(({ text }) => text !== '');
  if (filled.length === 0) return blank;
  if (filled.some(({ part, text }) => !digitsByPart[part].test(text))) return refuse('invalid');
  if (filled.length < parts.length) return refuse('incomplete');
  return read(boxes.map(({ text }) => text.padStart(2, '0')));
}
