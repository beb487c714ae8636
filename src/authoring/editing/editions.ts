// The tariff as it stands from an edition's day is a document too, such as tariffs/ID.json@2027-04-01.
// Its own layer is that edition's entry in the file, so an edit there states only what changes on the day.
import { listIn, recordIn } from './paths.ts';

type Data = Record<string, unknown>;

/** The file that a document is kept in, and its day if it is an edition. */
export function splitEdition(document: string): { file: string; day?: string } {
  const [, file = document, day] = /^(tariffs\/.+\.json)@([\d-]+)$/.exec(document) ?? [];
  return { file, day };
}

/** A tariff's file with one edition's entry changed, or added in date order. With no entry it is left out. */
export function withEdition(own: Data, day: string, change: (entry: Data) => unknown): Data {
  const editions = listIn(own.editions).map(recordIn);
  const index = editions.findLastIndex(({ from }) => from === day);
  const { from: _from, ...old } = editions[index] ?? {};
  const next = change(old);
  const entries = next === undefined ? [] : [{ from: day, ...recordIn(next) }];
  const place = index < 0 ? editions.findLastIndex(({ from }) => String(from) < day) + 1 : index;
  const all = editions.toSpliced(place, index < 0 ? 0 : 1, ...entries);
  const { editions: _editions, ...rest } = own;
  return all.length > 0 ? { ...own, editions: all } : rest;
}
