// Turns the changes on the wire into what they ask for. Whether an answer is acceptable comes later.
import type { Change, ChangeType } from '#schemas/generated/api.ts';
import type { ResolvedProduct } from '#schemas/generated/config.ts';
import { inputForCover } from '../state/covers.ts';
import { coreAssetCode, policyholderCode, type Subject } from '../state/disclosure.ts';
import type { ProposalState } from '../state/proposal.ts';
import type { Refusal } from './refusals.ts';

/** A new value for an answer. With neither subject nor profile, the name alone finds it. */
export interface AnswerUpdate {
  path: string;
  value: unknown;
  /** What the sender believes it replaces, if they say. */
  was?: unknown;
  subject?: Subject;
  profileCode?: string;
}

export interface Intent {
  /** With drivers added and removed, and covers and the schedule chosen. */
  state: ProposalState;
  updates: AnswerUpdate[];
  refusals: Refusal[];
}

interface Draft extends Intent {
  product: ResolvedProduct;
  /** The real code of each driver added by this request, by the code that it used for them. */
  added: Map<string, string>;
}

type Reader = (draft: Draft, change: Change) => void;

function refuse(draft: Draft, path: string, code: string): void {
  draft.refusals.push({ path, code });
}

function update(draft: Draft, change: Change, owner: Partial<AnswerUpdate>): void {
  if (change.update) draft.updates.push({ ...change.update, ...owner });
  else refuse(draft, 'update', 'missing');
}

function existingProfile(draft: Draft, { profileCode = '' }: Change): string | undefined {
  const code = draft.added.get(profileCode) ?? profileCode;
  if (draft.state.disclosure.others.some((other) => other.profileCode === code)) return code;
  refuse(draft, 'profileCode', profileCode ? 'unknownProfile' : 'missing');
  return undefined;
}

function addProfile(draft: Draft, { profileCode, draftId }: Change): void {
  const { disclosure, draftIds } = draft.state;
  const { others } = disclosure;
  const earlier = draftId && others.find((other) => draftIds?.[other.profileCode] === draftId);
  if (earlier) return void draft.added.set(profileCode ?? '', earlier.profileCode);
  const room = draft.product.sections.find(({ repeat }) => repeat)?.repeat?.max ?? 0;
  if (others.length >= room) return refuse(draft, 'profileCode', 'tooManyProfiles');
  const taken = [
    policyholderCode,
    ...draft.state.retiredProfiles,
    ...others.map((p) => p.profileCode),
  ];
  let code = profileCode && /^p\d{1,4}$/.test(profileCode) ? profileCode : 'p1';
  for (let number = 1; taken.includes(code); number += 1) code = `p${number}`;
  others.push({ profileCode: code, data: {} });
  if (draftId) draft.state.draftIds = { ...draftIds, [code]: draftId };
  if (profileCode) draft.added.set(profileCode, code);
}

function removeProfile(draft: Draft, change: Change): void {
  const code = existingProfile(draft, change);
  if (!code) return;
  const { disclosure, retiredProfiles } = draft.state;
  disclosure.others = disclosure.others.filter(({ profileCode }) => profileCode !== code);
  draft.updates = draft.updates.filter(({ profileCode }) => profileCode !== code);
  retiredProfiles.push(code);
}

const updateQuote: Reader = (draft, change) => update(draft, change, { subject: 'quote' });

const updateAsset: Reader = (draft, change) =>
  (change.assetCode ?? coreAssetCode) === coreAssetCode
    ? update(draft, change, { subject: 'asset' })
    : refuse(draft, 'assetCode', 'unknownAsset');

const updateOther: Reader = (draft, change) => {
  const profileCode = existingProfile(draft, change);
  if (profileCode) update(draft, change, { profileCode });
};

const updateProfile: Reader = (draft, change) =>
  (change.profileCode ?? policyholderCode) === policyholderCode
    ? update(draft, change, { subject: 'policyholder' })
    : updateOther(draft, change);

const createProfile: Reader = (draft, { profileCode = 'p1', ...change }) => {
  if (!draft.added.has(profileCode)) addProfile(draft, { ...change, profileCode });
  if (change.update && draft.added.has(profileCode)) updateOther(draft, { ...change, profileCode });
};

function chooseCover(draft: Draft, { coverCode }: Change, selected: boolean | undefined): void {
  const { product, state } = draft;
  const cover = product.underwriting.covers.find(
    ({ id, optional }) => optional && id === coverCode,
  );
  if (!cover) return refuse(draft, 'coverCode', coverCode ? 'unknownCover' : 'missing');
  if (selected === undefined) return refuse(draft, 'selected', 'missing');
  const input = inputForCover(product, cover.id);
  if (input) draft.updates.push({ path: input.name, value: selected });
  else state.coverChoices[cover.id] = selected;
}

const chooseExcess: Reader = (draft, change) => {
  const path = draft.product.settings.roles.voluntaryExcess;
  if (change.update) updateQuote(draft, change);
  else if (path && change.excess !== undefined) draft.updates.push({ path, value: change.excess });
  else refuse(draft, 'excess', path ? 'missing' : 'unknown');
};

const chooseSchedule: Reader = (draft, { paymentScheduleType: type }) => {
  if (type && draft.product.settings.paymentSchedules.includes(type)) {
    draft.state.paymentSchedule = type;
  } else refuse(draft, 'paymentScheduleType', type ? 'unknownSchedule' : 'missing');
};

const readers: Record<ChangeType, Reader> = {
  ASSET_DISCLOSURE: updateAsset,
  ASSET_DISCLOSURE_CHANGE: updateAsset,
  PROFILE_DISCLOSURE: updateProfile,
  PROFILE_DISCLOSURE_CHANGE: updateProfile,
  QUOTE_DISCLOSURE: updateQuote,
  QUOTE_DISCLOSURE_CHANGE: updateQuote,
  START_DATE_CHANGE: updateQuote,
  ADD_PROFILE: addProfile,
  ADDITIONAL_PROFILE_CREATE_CHANGE: createProfile,
  ADDITIONAL_PROFILE_DISCLOSURE_CHANGE: updateOther,
  REMOVE_PROFILE: removeProfile,
  ADD_COVER: (draft, change) => chooseCover(draft, change, true),
  REMOVE_COVER: (draft, change) => chooseCover(draft, change, false),
  REQUEST_COVER_OPTION: (draft, change) =>
    change.update ? updateQuote(draft, change) : chooseCover(draft, change, change.selected),
  VOLUNTARY_EXCESS: chooseExcess,
  SELECT_VOLUNTARY_EXCESS: chooseExcess,
  SELECT_PAYMENT_SCHEDULE: chooseSchedule,
};

export function readChanges(
  product: ResolvedProduct,
  state: ProposalState,
  changes: readonly Change[],
): Intent {
  const draft: Draft = {
    product,
    state: {
      ...state,
      disclosure: { ...state.disclosure, others: [...state.disclosure.others] },
      retiredProfiles: [...state.retiredProfiles],
      coverChoices: { ...state.coverChoices },
    },
    updates: [],
    refusals: [],
    added: new Map(),
  };
  for (const change of changes) readers[change.changeType](draft, change);
  return { state: draft.state, updates: draft.updates, refusals: draft.refusals };
}
