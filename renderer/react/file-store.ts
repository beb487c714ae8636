import type { FileAnswer } from '#schemas/generated/api.ts';
import type { Setback } from '../widgets/file/definition.ts';

/** Where the answers to file questions are kept. */
export interface FileStore {
  /** Gives the answer to save, or why the file is refused. A failure rejects. */
  keep(file: File, questionId: string): Promise<FileAnswer | { setback: Setback }>;
  /** Hands a kept file back to the person. */
  open?(file: FileAnswer): void;
}
