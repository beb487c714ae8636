// A brand may call something of its base's by another id, since ids show in the addresses of pages.
import { isRecord } from '#foundation/data.ts';
import { errorAt, type Finding } from '../findings.ts';
import type { Folder, SourceFile } from './folder.ts';
import { keyPositionOf, mapTexts } from './positions.ts';

/** An id, a dotted name, a name with its answer (`usage=Commuting`), or a name that a text quotes. */
const names =
  /^(?![^]*\.(?:json|svg|png|jpe?g|webp)$)[\w-]+(?:\.[\w-]+)*(?=$|=)|(?<=\{\{\s*)[\w.]+(?=\s*\|)/g;

function renameIn(file: SourceFile, rename: (id: string) => string): SourceFile {
  const inText = (text: string): string =>
    text.replace(names, (name) => name.split('.').map(rename).join('.'));
  const data = mapTexts(file.data, inText, inText);
  // The id of a page is its path, such as covers/windscreen.html.
  const id = file.kind === 'asset' ? file.id : file.id.replace(/[^/.]+(?=(\.\w+)?$)/, rename);
  return { ...file, id, ...(isRecord(data) && { data }) };
}

/** These bases, as if they had been written with the ids that `renames` gives. */
export function renamed(bases: Folder[], renames: unknown, findings: Finding[]): Folder[] {
  if (!isRecord(renames)) return bases;
  const unmet = new Set(Object.keys(renames));
  const rename = (id: string): string => {
    const to = Object.hasOwn(renames, id) && renames[id];
    unmet.delete(id);
    return typeof to === 'string' ? to : id;
  };
  const folders = bases.map((base) => ({
    ...base,
    files: base.files.map((file) => renameIn(file, rename)),
  }));
  for (const id of unmet) {
    const message = `No base of this brand has anything called "${id}" to rename.`;
    findings.push(errorAt(keyPositionOf(renames, id), 'unknown-entry', message));
  }
  return folders;
}
