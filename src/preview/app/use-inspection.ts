import type { Inspection } from '../protocol.ts';
import { messageOf } from './server.ts';
import { useReply, useStudio } from './studio.ts';

/** What the product makes of the answers in the form. */
export function useInspection(): { inspection?: Inspection; failure?: string } {
  const { selection, answers } = useStudio().session;
  const { data, error } = useReply<Inspection>('inspect', { selection, answers });
  return { inspection: data, failure: error && messageOf(error) };
}

/** The page on which the question at a path is asked. */
export function pageAt(path: string): { form: string; entry?: number; startAt: string } {
  const [form = '', entry = ''] = path.split('.');
  return { form, startAt: path, ...(/^\d+$/.test(entry) && { entry: Number(entry) }) };
}
