import type { SWRResponse } from 'swr';
import useSWRImmutable from 'swr/immutable';
import type { CoverContent } from '#schemas/generated/api.ts';
import { useSite } from '#web/ui/site.ts';
import { fetchInTime } from './client/http.ts';

const headers = { Accept: 'application/json' };

/** The explanations of a scheme's included and optional covers. A policy gives its own hash. */
export function useCoverContent(
  schemeCode: string,
  configHash?: string,
): SWRResponse<CoverContent[], unknown> {
  const { contentBaseUrl } = useSite();
  return useSWRImmutable([`${contentBaseUrl}/${schemeCode}`, configHash], async ([base]) => {
    const query = configHash ? `?configHash=${configHash}` : '';
    // A brand may keep its content on another site, so this is no call to our API.
    const lists = ['exposures', 'optional'].map(async (list): Promise<CoverContent[]> =>
      (await fetchInTime(new Request(`${base}/${list}${query}`, { headers }))).json(),
    );
    return (await Promise.all(lists)).flat();
  });
}

export function contentUrl(contentBaseUrl: string, path: string): string {
  return `${contentBaseUrl}/${path.replace(/^\//, '')}`;
}
