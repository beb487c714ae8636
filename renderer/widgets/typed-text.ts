import type { Reading } from '../engine/evaluation.ts';
import { accept, blank, refuse } from './definition.ts';

/** No answer is longer, so no pattern is ever run over more. */
const maxLength = 5000;

// Printable ASCII with no space at either end, which is most text and needs nothing doing to it.
const plain = /^[!-~](?:[ -~]*[!-~])?$/;

// Pasting from contacts and web pages brings zero-width characters and direction marks.
const edges = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;

// Control characters other than white space, and halves of surrogate pairs, cannot be stored.
const unstorable = /[^\P{Cc}\s]|\p{Cs}/u;

/** Hands `read` the text trimmed and in NFC, once it is known to be text and not blank. */
export function readText(typed: unknown, read: (text: string) => Reading): Reading {
  if (typeof typed !== 'string') return refuse('invalid');
  if (typed.length > maxLength) return refuse('tooLong', { limit: maxLength });
  if (plain.test(typed)) return read(typed);
  if (unstorable.test(typed)) return refuse('invalid');
  const text = typed.replace(edges, '').normalize('NFC');
  return text === '' ? blank : read(text);
}

// A line break or a change of direction can make an answer pass for other words in a mail or document.
const controls = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

/** For free text, which is shown as it was given. */
export function acceptPlain(text: string, { multiline = false } = {}): Reading {
  const isPlain = !controls.test(multiline ? text.replace(/[\r\n\t]/g, '') : text);
  return isPlain ? accept(text) : refuse('invalid', { unlessHeld: true });
}

export function withoutSpace(text: string): string {
  return text.replace(/[\s\p{Cf}]/gu, '');
}

/** Only a to z change: full upper-casing would turn ß into SS. */
export function upperCaseAscii(text: string): string {
  return text.replace(/[a-z]/g, (letter) => letter.toUpperCase());
}

export const summariseText = (value: unknown): string => (typeof value === 'string' ? value : '');
