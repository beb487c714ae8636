import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type { StagedFile, Upload, UploadRequest } from '#schemas/generated/api.ts';
import { useApi } from './client/client.ts';
import { saveFile } from './client/save-file.ts';

const listKey = (policyId: string): string[] => ['uploads', policyId];
const listRoute = '/api/policies/{policyId}/uploads';
const stageRoute = '/api/documents/upload/stage/{policyId}';

export function useUploads(policyId: string): SWRResponse<Upload[], unknown> {
  const api = useApi();
  return useSWR(listKey(policyId), () => api.get(listRoute, { path: { policyId } }));
}

export interface UploadActions {
  stage: (
    file: File,
    purpose: string,
    onProgress: (fraction: number) => void,
  ) => Promise<StagedFile>;
  discard: (fileName: string) => Promise<unknown>;
  commit: (request: UploadRequest) => Promise<void>;
  download: (upload: Pick<Upload, 'uploadId' | 'fileName'>) => Promise<void>;
}

export function useUploadActions(policyId: string): UploadActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  const path = { policyId };
  return {
    stage(file, purpose, onProgress) {
      const form = new FormData();
      form.append('file', file);
      return api.post(stageRoute, {
        path,
        query: { purpose },
        upload: { form, onProgress },
        background: true,
      });
    },
    discard: (fileName) =>
      api.delete(`${stageRoute}/{fileName}`, { path: { policyId, fileName }, background: true }),
    async commit(body) {
      await api.post('/api/documents/upload/commit/{policyId}', { path, body });
      // The confirmation must not open on the list as it was.
      await mutate(listKey(policyId), api.get(listRoute, { path })).catch(() => undefined);
    },
    async download({ uploadId, fileName }) {
      saveFile(
        await api.download(`${listRoute}/{uploadId}`, { path: { policyId, uploadId } }),
        fileName,
      );
    },
  };
}
