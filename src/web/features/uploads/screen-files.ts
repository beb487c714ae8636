import type { UploadSettings } from '#schemas/generated/config.ts';

export interface Rejection {
  name: string;
  /** Names its label. The server's own refusals have the same codes. */
  code: string;
}

type Chosen = Pick<File, 'name' | 'size'>;

function faultIn({ name, size }: Chosen, { accept, maxSize }: UploadSettings): string | undefined {
  if (!accept.some((extension) => name.toLowerCase().endsWith(`.${extension}`))) {
    return 'file-invalid-type';
  }
  return size > maxSize ? 'file-too-large' : undefined;
}

/** Sorts newly chosen files into those worth sending and the rest. `held` are there already. */
export function screenFiles<Item extends Chosen>(
  files: readonly Item[],
  settings: UploadSettings,
  held: number,
): { accepted: Item[]; rejected: Rejection[] } {
  const accepted: Item[] = [];
  const rejected: Rejection[] = [];
  for (const file of files) {
    const isFull = held + accepted.length >= settings.maxFiles;
    const code = faultIn(file, settings) ?? (isFull ? 'too-many-files' : undefined);
    if (code) rejected.push({ name: file.name, code });
    else accepted.push(file);
  }
  return { accepted, rejected };
}
