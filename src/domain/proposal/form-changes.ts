import { valueAt } from '#renderer/engine/data.ts';
import type { Change, ChangeType } from '#schemas/generated/api.ts';
import type { Answers, DisclosureKind, Form, Input } from '#schemas/generated/config.ts';
import { kindOf } from './disclosure.ts';

/** The additional driver that a repeating section's form is about. */
export interface ProfileTarget {
  profileCode: string;
  isNew?: boolean;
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

/** The changes that save what a form submitted. */
export function changesFromForm(form: Form, data: Answers, profile?: ProfileTarget): Change[] {
  if (!profile) {
    return form.inputs.flatMap((input) =>
      updatesOf(input, data).map((update) => mainChange(form, input, update)),
    );
  }
  const { profileCode, isNew } = profile;
  const changeType = 'ADDITIONAL_PROFILE_DISCLOSURE_CHANGE';
  const changes = form.inputs
    .flatMap((input) => updatesOf(input, data))
    .map((update): Change => ({ changeType, profileCode, update }));
  return isNew ? [{ changeType: 'ADD_PROFILE', profileCode }, ...changes] : changes;
}
