import { useMemo } from 'react';
import useSWR, { useSWRConfig, type SWRResponse } from 'swr';
import type { StagedFile, Upload, UploadRequest } from '#schemas/generated/api.ts';
import { useApi } from './client/client.ts';
import { saveFile } from './client/save-file.ts';

const listPath = (policyId: string): string => `/policies/${policyId}/uploads`;

export function useUploads(policyId: string): SWRResponse<Upload[], unknown> {
  const api = useApi();
  return useSWR(listPath(policyId), (path: string) => api.json<Upload[]>(path));
}

export interface UploadActions {
  stage: (
    file: File,
    purpose: string,
    onProgress: (fraction: number) => void,
  ) => Promise<StagedFile>;
  discard: (fileName: string) => Promise<unknown>;
  commit: (request: UploadRequest) => Promise<void>;
  download: (upload: Upload) => Promise<void>;
}

export function useUploadActions(policyId: string): UploadActions {
  const api = useApi();
  const { mutate } = useSWRConfig();
  return useMemo((): UploadActions => {
    const stagePath = `/documents/upload/stage/${policyId}`;
    return {
      stage(file, purpose, onProgress) {
        const body = new FormData();
        body.append('file', file);
        const options = { query: { purpose }, body, onProgress, unattended: true };
        return api.json(stagePath, { method: 'POST', ...options });
      },
      discard: (fileName) =>
        api.send(`${stagePath}/${encodeURIComponent(fileName)}`, {
          method: 'DELETE',
          unattended: true,
        }),
      async commit(body) {
        await api.send(`/documents/upload/commit/${policyId}`, { method: 'POST', body });
        // The confirmation must not open on the list as it was.
        await mutate(listPath(policyId), api.json(listPath(policyId))).catch(() => undefined);
      },
      download: async ({ uploadId, fileName }) =>
        saveFile(await api.send(`${listPath(policyId)}/${uploadId}`), fileName),
    };
  }, [api, mutate, policyId]);
}
