// Answers that are typed and not yet saved, kept for the tab by quote or policy.
import { useEffect, useState } from 'react';
import { newProfile, type ProfileTarget } from '#domain/proposal/changes/form-changes.ts';
import type { Keeper } from '#renderer/react/index.ts';
import type { Quote } from '#schemas/generated/api.ts';
import { keep, randomId, readKept } from '#web/api/client/tab-store.ts';

export interface FormKeeper extends Keeper {
  name: string;
  forget: () => void;
}

const newDriverName = (owner: string): string => `${owner} new driver`;

/** A new driver's id goes with their answers, so that the next to be added is someone else. */
function forgetDraft(name: string): void {
  const [owner = '', , driver] = name.split(' ');
  if (driver === readKept(newDriverName(owner))) keep(newDriverName(owner), undefined);
  keep(name, undefined);
}

/** `owner` is the code or id of what the form is about, such as a proposal or a policy. */
export function keeperFor(owner: string, formId: string, driver?: ProfileTarget): FormKeeper {
  const name = `${owner} ${formId} ${driver?.draftId ?? driver?.profileCode ?? ''}`;
  return {
    name,
    read: () => readKept(name),
    write: (unsaved) => keep(name, unsaved),
    forget: () => forgetDraft(name),
  };
}

export interface KeptModal {
  isOpen: boolean;
  open: () => void;
  /** For both saving and cancelling. */
  close: () => void;
  keeper: FormKeeper;
}

/** For a form in a modal, which opens again by itself while it has unsaved answers. */
export function useKeptModal(owner: string, formId: string): KeptModal {
  const keeper = keeperFor(owner, formId);
  const [isOpen, setOpen] = useState(() => keeper.read() !== undefined);
  const close = (): void => {
    keeper.forget();
    setOpen(false);
  };
  return { isOpen, open: () => setOpen(true), close, keeper };
}

export const choiceName = (owner: string, page: string): string =>
  keeperFor(owner, `/${page}`).name;

/** State for a choice that is made outside a form. It comes with its draft's name. */
export function useKeptChoice<Choice>(
  owner: string,
  page: string,
): [Choice | undefined, (choice: Choice | undefined) => void, string] {
  const name = choiceName(owner, page);
  const [choice, setChoice] = useState(() => readKept<Choice>(name));
  const choose = (chosen: Choice | undefined): void => {
    keep(name, chosen);
    setChoice(chosen);
  };
  return [choice, choose, name];
}

export interface DriverTarget extends ProfileTarget {
  /** Their place in the list, or -1 if they are no longer in it. */
  entry: number;
}

/**
 * The driver with this code, or else the new one whom this tab is typing. If a save of that one went
 * through unheard, it is the saved driver who is being typed.
 */
export function useDriverTarget(owner: string, quote: Quote, code?: string): DriverTarget {
  const [newId] = useState(() => readKept<string>(newDriverName(owner)) ?? randomId());
  useEffect(() => {
    if (!code) keep(newDriverName(owner), newId);
  }, [owner, code, newId]);
  const others = quote.insuredProfiles.filter(({ policyholder }) => !policyholder);
  const entry = others.findIndex((one) =>
    code ? one.profileCode === code : one.draftId === newId,
  );
  const { profileCode = code, draftId } = others[entry] ?? {};
  return profileCode
    ? { profileCode, draftId, entry }
    : { ...newProfile, draftId: newId, entry: others.length };
}

/** For the list of drivers. Once the new one has been seen there, the next to be added is someone else. */
export function useDriversSeen(owner: string, { insuredProfiles }: Quote): void {
  useEffect(() => {
    const newId = readKept<string>(newDriverName(owner));
    if (insuredProfiles.some(({ draftId }) => draftId === newId))
      keep(newDriverName(owner), undefined);
  }, [owner, insuredProfiles]);
}

/** Where a change to a policy was typed. */
interface Origin {
  path: string;
  /** The names of its unsaved answers and choices. */
  drafts?: string[];
}

export function rememberOrigin(adjustmentId: string, origin: Origin): void {
  keep(adjustmentId, origin);
}

export function originOf(adjustmentId: string): Origin | undefined {
  return readKept(adjustmentId);
}

/** For a change that has been confirmed or discarded. */
export function forgetChange(adjustmentId: string): void {
  const origin = originOf(adjustmentId);
  origin?.drafts?.forEach(forgetDraft);
  // Coming back to its review later must not cost the next change its answers.
  if (origin) rememberOrigin(adjustmentId, { path: origin.path });
}
