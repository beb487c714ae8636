// A brand may call something of its base's by another id, since ids show in the addresses of pages.
import { isRecord } from '#foundation/data.ts';
import { onceFor } from '#foundation/memo.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { errorAt, type Finding } from '../findings.ts';
import type { Folder, SourceFile } from './folder.ts';
import { keyPositionOf, mapTexts } from './positions.ts';

/** An id, a dotted name, a name with its answer (`usage=Commuting`), or a name that a text quotes. */
const names =
  /^(?![^]*\.(?:json|svg|png|jpe?g|webp)$)[\w-]+(?:\.[\w-]+)*(?=$|=)|(?<=\{\{\s*)[\w.]+(?=\s*\|)/g;

function withIds(data: Answers, change: (id: string) => string): unknown {
  const inText = (text: string): string =>
    text.replace(names, (name) => name.split('.').map(change).join('.'));
  return mapTexts(data, inText, inText);
}

const idsIn = onceFor((data: Answers): ReadonlySet<string> => {
  const ids = new Set<string>();
  withIds(data, (id) => {
    ids.add(id);
    return id;
  });
  return ids;
});

/** Renames within one file's data, once for as long as both are unchanged, and tells what it met. */
const renamerOf = onceFor((renames: Answers) => {
  const rename = (id: string): string => {
    const to = Object.hasOwn(renames, id) && renames[id];
    return typeof to === 'string' ? to : id;
  };
  const inData = onceFor((data: Answers) => withIds(data, rename));
  return (file: SourceFile, met: Set<string>): SourceFile => {
    const within = Object.keys(renames).filter((id) => file.data && idsIn(file.data).has(id));
    for (const id of within) met.add(id);
    const data = file.data && within.length > 0 && inData(file.data);
    // The id of a page is its path, such as covers/windscreen.html.
    const inPath = (id: string): string => {
      met.add(id);
      return rename(id);
    };
    const id = file.kind === 'asset' ? file.id : file.id.replace(/[^/.]+(?=(\.\w+)?$)/, inPath);
    return { ...file, id, ...(isRecord(data) && { data }) };
  };
});

/** These bases, as if they had been written with the ids that `renames` gives. */
export function renamed(bases: Folder[], renames: unknown, findings: Finding[]): Folder[] {
  if (!isRecord(renames)) return bases;
  const [renameIn, met] = [renamerOf(renames), new Set<string>()];
  const folders = bases.map((base) => ({
    ...base,
    files: base.files.map((file) => renameIn(file, met)),
  }));
  for (const id of Object.keys(renames).filter((each) => !met.has(each))) {
    const message = `No base of this brand has anything called "${id}" to rename.`;
    findings.push(errorAt(keyPositionOf(renames, id), 'unknown-entry', message));
  }
  return folders;
}
