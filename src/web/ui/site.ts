import { createContext } from 'react';
import type { Scheme, Site } from '#schemas/generated/api.ts';
import { useProvided } from './use-provided.ts';

export const SiteContext = createContext<Site | undefined>(undefined);

export function useSite(): Site {
  return useProvided(SiteContext, 'SiteContext');
}

export function schemeOf(site: Site, schemeCode: string): Scheme {
  const scheme = site.schemes.find((candidate) => candidate.schemeCode === schemeCode);
  if (!scheme) throw new Error(`No scheme has the code "${schemeCode}".`);
  return scheme;
}

export function brandFileUrl(file: string): string {
  return `/brand/${file}`;
}
