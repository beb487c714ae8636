import { SaxesParser } from 'saxes';
import { Unreadable } from './grid.ts';

export type Attributes = Partial<Record<string, string>>;

export interface XmlListener {
  open(name: string, attributes: Attributes): void;
  /** `text` is what the element ended with. */
  close(name: string, text: string): void;
}

export const damaged = 'The workbook is damaged. Open it, and save it again.';

const pieceLength = 2 ** 16;

const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Pauses after each piece, so that a caller can stop early and need not hold a whole sheet. */
export function* readXml(bytes: Uint8Array, listener: XmlListener): Generator<undefined> {
  if (bytes.length === 0) return;
  const parser = new SaxesParser({ position: false, xmlns: false });
  let text = '';
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    listener.open(unprefixed(name), attributes);
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', ({ name }) => listener.close(unprefixed(name), text));
  parser.on('error', () => {
    throw new Unreadable(damaged);
  });

  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; at += pieceLength) {
    parser.write(decoder.decode(bytes.subarray(at, at + pieceLength), { stream: true }));
    yield;
  }
  parser.close();
}
