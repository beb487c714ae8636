import { isList, isRecord, sameValue, valueAt } from '#foundation/data.ts';
import { entryOrigin } from '#renderer/engine/index.ts';
import type { Change, ChangeType } from '#schemas/generated/api.ts';
import type { Answers, DisclosureKind, Form, Input } from '#schemas/generated/config.ts';
import { formAnswers, kindOf, type Disclosure } from '../state/disclosure.ts';

/** The additional driver that a repeating section's form is about. */
export interface ProfileTarget {
  profileCode: string;
  isNew?: boolean;
  /** Of a new driver. Saving them again with it adds nobody. */
  draftId?: string;
}

/** The code that a new driver goes by until the server gives them their own. */
export const newProfile: ProfileTarget = { profileCode: 'p1', isNew: true };

const changeTypesByKind: Record<DisclosureKind, ChangeType> = {
  ASSET_DISCLOSURE: 'ASSET_DISCLOSURE_CHANGE',
  PROFILE_DISCLOSURE: 'PROFILE_DISCLOSURE_CHANGE',
  QUOTE_DISCLOSURE: 'QUOTE_DISCLOSURE_CHANGE',
  START_DATE_CHANGE: 'START_DATE_CHANGE',
  VOLUNTARY_EXCESS: 'VOLUNTARY_EXCESS',
  REQUEST_COVER_OPTION: 'REQUEST_COVER_OPTION',
};

type Update = NonNullable<Change['update']>;

/** Without what only says how an answer was sent: where a list's entries came from. */
function bare(value: unknown): unknown {
  if (isList(value)) return value.map(bare);
  if (!isRecord(value)) return value;
  const given = Object.entries(value).filter(([name]) => name !== entryOrigin);
  return Object.fromEntries(given.map(([name, one]) => [name, bare(one)]));
}

/** Whether sending this would only repeat what is saved. */
export function repeats(sent: unknown, saved: unknown): boolean {
  return sameValue(bare(sent), saved);
}

function updatesOf(input: Input, data: unknown, prefix = ''): Update[] {
  const value = valueAt(data, [input.name]);
  const path = prefix + input.name;
  if (value === undefined) return [];
  if (input.type !== 'group' || value === null) return [{ path, value }];
  return (input.inputs ?? []).flatMap((child) => updatesOf(child, value, `${path}.`));
}

function mainChange(form: Form, input: Input, update: Update): Change {
  const changeType = changeTypesByKind[kindOf(form, input)];
  const coverCode = input.meta?.coverCode;
  return coverCode && typeof update.value === 'boolean'
    ? { changeType, coverCode, selected: update.value }
    : { changeType, update };
}

/** Those that differ from what is saved, each with the answer that it replaces. */
function differing(updates: Update[], saved: unknown): Update[] {
  return updates.flatMap((update) => {
    const was = valueAt(saved, update.path.split('.'));
    // A null where nothing is saved turns a default down.
    return was !== undefined && repeats(update.value, was) ? [] : [{ ...update, was: was ?? null }];
  });
}

/** The changes that save what a form submitted. Given what is saved, they carry only what differs. */
export function changesFromForm(
  form: Form,
  data: Answers,
  profile?: ProfileTarget,
  saved?: Disclosure,
): Change[] {
  const { profileCode, isNew, draftId } = profile ?? {};
  // A new driver replaces no answers, even if a copy of this tab has saved one under their id.
  const driver = isNew
    ? {}
    : saved?.others.find((other) => other.profileCode === profileCode)?.data;
  const before = saved && (profile ? driver : formAnswers(form, saved));
  const sent = (input: Input): Update[] =>
    before ? differing(updatesOf(input, data), before) : updatesOf(input, data);
  if (!profile) {
    return form.inputs.flatMap((input) =>
      sent(input).map((update) => mainChange(form, input, update)),
    );
  }
  const changeType = 'ADDITIONAL_PROFILE_DISCLOSURE_CHANGE';
  const changes = form.inputs
    .flatMap(sent)
    .map((update): Change => ({ changeType, profileCode, update }));
  return isNew ? [{ changeType: 'ADD_PROFILE', profileCode, draftId }, ...changes] : changes;
}

/** An answer that was put back differs from nothing known here, yet an unanswered save may have changed it. */
export function withPutBack(changes: Change[], unanswered: readonly Change[]): Change[] {
  const putBack = unanswered.flatMap(({ update, ...change }) =>
    update?.was === undefined || changes.some((other) => other.update?.path === update.path)
      ? []
      : [{ ...change, update: { ...update, value: update.was } }],
  );
  return [...changes, ...putBack];
}
