import { accept, refuse, type WidgetDefinition } from '../definition.ts';
import { readText, summariseText } from '../typed-text.ts';

const word = /^[^<>()!#~`$^*?/|[\]\\,;:@"\s\p{C}]+$/u;
const domainLabel = /^[\p{L}\d]([\p{L}\d-]{0,61}[\p{L}\d])?$/u;
const maxLength = 254;

function isHost(host: string): boolean {
  const literal = /^\[(\d{1,3}(?:\.\d{1,3}){3})\]$/.exec(host)?.[1];
  if (literal) return literal.split('.').every((octet) => Number(octet) <= 255);
  const labels = host.split('.');
  return /\.\p{L}[^.]+$/u.test(host) && labels.every((label) => domainLabel.test(label));
}

function isEmail(text: string): boolean {
  const [local = '', host = '', ...extra] = text.split('@');
  const fits = text.length <= maxLength && extra.length === 0;
  return fits && local.split('.').every((part) => word.test(part)) && isHost(host);
}

export const email: WidgetDefinition = {
  read: (typed) => readText(typed, (text) => (isEmail(text) ? accept(text) : refuse('invalid'))),
  summarise: summariseText,
  errors: ['invalid', 'tooLong'],
};
