import { atom } from 'jotai';
import { atomWithLazy } from 'jotai/utils';
import type { Cookies } from '#schemas/generated/config.ts';

const secondsInDay = 86_400;

/** Undefined until the visitor has chosen. */
export function consentIn(cookies: string): boolean | undefined {
  const [, choice] = /(?:^|;\s*)cookieConsent=(true|false)(?:;|$)/.exec(cookies) ?? [];
  return choice === undefined ? undefined : choice === 'true';
}

export function consentCookie(accepted: boolean, { consentDays, domain }: Cookies): string {
  return [
    `cookieConsent=${accepted}`,
    `Max-Age=${consentDays * secondsInDay}`,
    'Path=/',
    'SameSite=Lax',
    ...(domain ? [`Domain=${domain}`] : []),
  ].join('; ');
}

export const consentAtom = atomWithLazy(() => consentIn(document.cookie));

/** Set while the visitor is looking again at a choice that they have already made. */
export const reviewingCookiesAtom = atom(false);
