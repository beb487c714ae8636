// The text of a file being typed. It is saved whenever it is whole JSON, and kept until then.
import { useAtom } from 'jotai';
import { atomWithStorage, createJSONStorage } from 'jotai/utils';
import { parse, type ParseError } from 'jsonc-parser';
import { useEffect, useEffectEvent, useState } from 'react';
import useSWR from 'swr';
import type { EditingRoutes } from '../../protocol.ts';
import { ask } from '../server.ts';
import { useStudio } from '../studio.ts';

interface Draft {
  text: string;
  /** The version of the file that the typing began from. */
  version?: string;
  /** The last text that was saved from it. */
  saved?: string;
  /** The last that could not be, which is not tried again. */
  refused?: string;
}

const draftsAtom = atomWithStorage<Record<string, Draft | undefined>>(
  'coverform-drafts',
  {},
  createJSONStorage(() => sessionStorage),
  { getOnInit: true },
);

const pauseBeforeSaving = 250;

export function syntaxFaults(text: string): ParseError[] {
  const faults: ParseError[] = [];
  parse(text, faults, { allowTrailingComma: true });
  return faults;
}

export interface FileText {
  /** Absent while it is being read. */
  text?: string;
  state: 'saved' | 'saving' | 'unfinished' | 'overtaken';
  type: (text: string) => void;
  settle: (keep: 'mine' | 'theirs') => void;
}

export function useFileText(file: string): FileText {
  const { layer, edit } = useStudio();
  const version = layer.versions[file];
  const [drafts, setDrafts] = useAtom(draftsAtom);
  const key = `${layer.path}/${file}`;
  const draft = drafts[key];
  const change = (next: (old?: Draft) => Draft | undefined): void =>
    setDrafts((all) => ({ ...all, [key]: next(all[key]) }));
  const { data: stored } = useSWR({ layer: layer.id, file, version }, (body) =>
    ask<EditingRoutes['file']['reply']>('file', { layer: body.layer, file: body.file }),
  );

  const [isSaving, setSaving] = useState(false);
  const isStored = draft && draft.text === stored?.text && stored.version === version;
  const isOvertaken = draft && !isSaving && draft.version !== version;
  const isWhole = draft && syntaxFaults(draft.text).length === 0;
  const save = useEffectEvent(async ({ text, version: began }: Draft) => {
    setSaving(true);
    const edited = await edit(`Edit ${file}`, [{ op: 'write', file, text }], {
      coalesce: key,
      basedOn: began ? { [file]: began } : {},
    });
    setSaving(false);
    const outcome = edited
      ? { version: edited.layer.versions[file], saved: text }
      : { refused: text };
    change((old) => old && { ...old, ...outcome });
  });
  const forget = useEffectEvent(() => change(() => undefined));
  const isSent = draft?.saved === draft?.text;
  useEffect(() => {
    if (isStored || (isSent && isOvertaken)) return forget();
    if (!draft || !isWhole || isOvertaken || isSent || isSaving || draft.refused === draft.text)
      return undefined;
    const timer = setTimeout(() => void save(draft), pauseBeforeSaving);
    return () => clearTimeout(timer);
  }, [draft, isStored, isSent, isWhole, isOvertaken, isSaving]);

  return {
    text: draft?.text ?? (stored && (stored.text ?? '{}\n')),
    state: isSent ? 'saved' : isOvertaken ? 'overtaken' : isWhole ? 'saving' : 'unfinished',
    type: (text) => change((old) => ({ version: stored?.version, ...old, text })),
    settle: (keep) =>
      change((old) => (old && keep === 'mine' ? { text: old.text, version } : undefined)),
  };
}
