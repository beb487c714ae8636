import type { Proposal, Scheme } from '#schemas/generated/api.ts';

export const homePath = '/';
export const contactPath = '/contact';
export const signInPath = '/sign-in';
export const callbackPath = '/callback';
export const accountPath = '/account';

export function productPath(scheme: Scheme): string {
  return `/${scheme.productUrlName}`;
}

export function proposalPath(scheme: Scheme, { proposalCode }: Proposal): string {
  return `${productPath(scheme)}/proposal/${proposalCode}`;
}

/** The screens that a Change link can come back to, each with its path under the proposal. */
const returnPaths = { quote: '' };

export type ReturnScreen = keyof typeof returnPaths;

export function sectionPath(basePath: string, sectionId: string, back?: ReturnScreen): string {
  return `${basePath}/disclosure/${sectionId}${back ? `?return=${back}` : ''}`;
}

/** Where the Change link that made this query wants to come back to. */
export function returnPathOf(basePath: string, search: string): string | undefined {
  const asked = new URLSearchParams(search).get('return');
  const found = Object.entries(returnPaths).find(([screen]) => screen === asked);
  return found && `${basePath}${found[1]}`;
}
