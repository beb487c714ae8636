import {
  policyholderCode,
  profileCodeAt,
  type Disclosure,
} from '#domain/proposal/state/disclosure.ts';
import type { Place } from '#renderer/engine/index.ts';
import type { Proposal, ReferredAnswer, Scheme } from '#schemas/generated/api.ts';

export const homePath = '/';
export const contactPath = '/contact';
export const retrievePath = '/retrieve';
export const partnerLinkPath = `${retrievePath}/from/partner`;
/** Kept for the tab by someone who signs out on that page, which brings them to the home page. */
export const linkToResume = 'resume link';
export const signInPath = '/sign-in';
export const callbackPath = '/callback';
export const accountPath = '/account';
export const changeEmailPath = `${accountPath}/email/change`;
export const adminPath = '/admin';

export function productPath(scheme: Scheme): string {
  return `/${scheme.productUrlName}`;
}

export function proposalPath(scheme: Scheme, { proposalCode }: Proposal): string {
  return `${productPath(scheme)}/proposal/${proposalCode}`;
}

export function renewalPath(
  scheme: Scheme,
  { proposalCode }: Pick<Proposal, 'proposalCode'>,
): string {
  return `${productPath(scheme)}/renewal/${proposalCode}`;
}

export function policyPath(scheme: Scheme, policyId: string): string {
  return `${productPath(scheme)}/policy/${policyId}`;
}

/** Where an underwriter decides it. */
export function referralPath(of: 'proposal' | 'change', id: string): string {
  return `${adminPath}/referral/${of}/${id}`;
}

/** Each screen's path under a proposal. */
export const screenPaths = {
  quote: '',
  eligibility: 'eligibility',
  upgrade: 'upgrade',
  addOns: 'add-ons',
  account: 'account-setup',
  summary: 'summary',
  checkout: 'checkout',
  callback: 'checkout/callback',
};

export type Screen = keyof typeof screenPaths;

export function screenPath(basePath: string, screen: Screen): string {
  return screen === 'quote' ? basePath : `${basePath}/${screenPaths[screen]}`;
}

/** The screens that a Change link can come back to. */
const returnScreens = ['quote', 'summary'] satisfies Screen[];

export type ReturnScreen = (typeof returnScreens)[number];

export function sectionPath(basePath: string, sectionId: string, back?: ReturnScreen): string {
  return `${basePath}/disclosure/${sectionId}${back ? `?return=${back}` : ''}`;
}

/** Under a section that is split into pages: its list of answers. */
export const checkPage = 'check';

/** In the query of a Change link on that list, which is where the change comes back to. */
export const fromCheck = 'checking';

/** The page that asks for an answer, opened at its question. */
export function answerPath(
  basePath: string,
  { path, profileCode }: Pick<ReferredAnswer, 'path' | 'profileCode'>,
  back?: ReturnScreen,
): string {
  const [sectionId = ''] = path.split('.');
  const driver = profileCode === policyholderCode ? '' : `/profile/${profileCode}`;
  return `${sectionPath(basePath, sectionId)}${driver}${back ? `?return=${back}` : ''}#${path}`;
}

export function questionPath(
  basePath: string,
  disclosure: Disclosure,
  place: Place,
  back: ReturnScreen,
): string {
  return answerPath(
    basePath,
    { path: place.path, profileCode: profileCodeAt(disclosure, place) },
    back,
  );
}

/** Where the Change link that made this query wants to come back to. The hash names its question. */
export function returnPathOf(basePath: string, search: string, hash = ''): string | undefined {
  const asked = new URLSearchParams(search).get('return');
  const found = returnScreens.find((screen) => screen === asked);
  return found && screenPath(basePath, found) + hash;
}
