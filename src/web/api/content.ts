import type { SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import type { CoverContent } from '#schemas/generated/api.ts';
import { useSite } from '#web/ui/site.ts';
import { fetchJson } from './client/http.ts';

/** The explanations of a scheme's included and optional covers. A policy gives its own hash. */
export function useCoverContent(
  schemeCode: string,
  configHash?: string,
): SWRResponse<CoverContent[], unknown> {
  const { contentBaseUrl } = useSite();
  return useSWRImmutable([`${contentBaseUrl}/${schemeCode}`, configHash], async ([base]) => {
    const query = configHash ? `?configHash=${configHash}` : '';
    const lists = ['exposures', 'optional'].map((list) =>
      fetchJson<CoverContent[]>(`${base}/${list}${query}`),
    );
    return (await Promise.all(lists)).flat();
  });
}

export function contentUrl(contentBaseUrl: string, path: string): string {
  return `${contentBaseUrl}/${path.replace(/^\//, '')}`;
}
