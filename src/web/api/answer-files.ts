import type { FileStore } from '#renderer/react/index.ts';
import type { Setback } from '#renderer/widgets/index.ts';
import type { AnsweredFile, FileAnswer } from '#schemas/generated/api.ts';
import { ApiError } from './client/api-error.ts';
import type { Api } from './client/client.ts';
import { saveFile } from './client/save-file.ts';

export type FileHolder = { proposalCode: string } | { policyId: string };

const ofProposal = '/api/proposals/{proposalCode}/files';
const ofPolicy = '/api/policies/{policyId}/files';

const setbacks: Record<string, Setback> = {
  'file-invalid-type': 'fileType',
  'file-invalid-content': 'fileContent',
  'file-too-large': 'fileSize',
  'uploads-full': 'tooManyFiles',
};

export function listFiles({ get }: Api, path: FileHolder): Promise<AnsweredFile[]> {
  return 'policyId' in path ? get(ofPolicy, { path }) : get(ofProposal, { path });
}

export async function downloadFile(
  { download }: Api,
  holder: FileHolder,
  { fileId, fileName }: Omit<FileAnswer, 'size'>,
): Promise<void> {
  const path = { ...holder, fileId };
  const content =
    'policyId' in path
      ? download(`${ofPolicy}/{fileId}`, { path })
      : download(`${ofProposal}/{fileId}`, { path });
  saveFile(await content, fileName);
}

export function createFileStore(
  api: Api,
  path: FileHolder,
  onFailure: (error: unknown) => void,
): FileStore {
  return {
    keep(file, question) {
      const form = new FormData();
      form.append('file', file);
      const [query, sending] = [
        { question },
        { upload: { form, onProgress: () => {} }, background: true },
      ];
      const kept =
        'policyId' in path
          ? api.post(ofPolicy, { ...sending, path, query })
          : api.post(ofProposal, { ...sending, path, query });
      return kept.catch((error: unknown) => ({
        setback: (error instanceof ApiError && setbacks[error.problem?.code ?? '']) || 'notSent',
      }));
    },
    open: (file) => void downloadFile(api, path, file).catch(onFailure),
  };
}
