import { useTranslation } from 'react-i18next';
import type { SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import { useApi } from '#web/api/client/client.ts';

/** Adds the words that customers are not sent. A screen that reads them waits for `data`. */
export function useStaffWording(): SWRResponse<boolean, unknown> {
  const api = useApi();
  const { i18n } = useTranslation();
  return useSWRImmutable('staff-wording', async () => {
    const { wording } = await api.get('/api/admin/wording');
    i18n.addResourceBundle(i18n.language, 'translation', wording);
    return true;
  });
}
