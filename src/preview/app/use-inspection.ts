import useSWR from 'swr';
import type { Inspection } from '../protocol.ts';
import { ask, messageOf } from './server.ts';
import { useStudio } from './studio.ts';

/** What the product makes of the answers in the form. */
export function useInspection(): { inspection?: Inspection; failure?: string } {
  const { folder, session } = useStudio();
  const { selection, answers } = session;
  const { data, error } = useSWR({ selection, answers, version: folder.version }, (body) =>
    ask<Inspection>('inspect', body),
  );
  return { inspection: data, failure: error && messageOf(error) };
}

/** The page on which the question at a path is asked. */
export function pageAt(path: string): { form: string; entry?: number; startAt: string } {
  const [form = '', entry = ''] = path.split('.');
  return { form, startAt: path, ...(/^\d+$/.test(entry) && { entry: Number(entry) }) };
}
