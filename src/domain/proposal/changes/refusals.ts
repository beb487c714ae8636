import {
  describeProblem,
  pathWithin,
  sheetOf,
  type PlacedProblem,
  type Voice,
} from '#renderer/engine/index.ts';
import type { FieldError } from '#schemas/generated/api.ts';
import { policyholderCode, profileCodeAt, type Disclosure } from '../state/disclosure.ts';

/** Why a change cannot be made: a problem with an answer, or with the change itself. */
export type Refusal = (PlacedProblem | { path: string; code: string }) & { profileCode?: string };

/** Such as `address.postalCode` or `claims.1.date`. */
export function fieldPath({ place, part }: PlacedProblem): string {
  return [pathWithin(sheetOf(place), place), part].filter(Boolean).join('.');
}

export function describeRefusal(refusal: Refusal, voice: Voice): FieldError {
  const { code, profileCode } = refusal;
  const described =
    'place' in refusal
      ? {
          path: fieldPath(refusal),
          message: describeProblem(refusal.place.question, refusal, voice),
        }
      : { path: refusal.path, message: voice.translate([`changes.${code}`, `errors.any.${code}`]) };
  return { ...described, code, ...(profileCode && { profileCode }) };
}

export function withProfileCode(disclosure: Disclosure, refusal: Refusal): Refusal {
  const profileCode = 'place' in refusal ? profileCodeAt(disclosure, refusal.place) : undefined;
  return profileCode && profileCode !== policyholderCode ? { ...refusal, profileCode } : refusal;
}
