import { expect, test } from 'vitest';
import { decodeText } from './decode.ts';

const text = 'Café’s – €5';
const littleEndian = (value: string) => Buffer.from(value, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', littleEndian(`\ufeff${text}`)],
  ['UTF-16 BE', littleEndian(`\ufeff${text}`).swap16()],
  ['UTF-16 LE without a mark', littleEndian(text)],
  ['UTF-16 BE without a mark', littleEndian(text).swap16()],
  ['Windows-1252', Buffer.from('436166e992732096208035', 'hex')],
])('%s is read', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each(['utf8', 'latin1'] as const)(
  'in %s, an accent at the end of a long file is read',
  (encoding) => {
    const table = `${'A1,Plain row\n'.repeat(30_000)}Z9,Citroën\n`;
    expect(decodeText(Buffer.from(table, encoding)).slice(-11)).toBe('Z9,Citroën\n');
  },
);
