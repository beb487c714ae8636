import type { LocaleFormDefinition } from '#web/shared/forms/locale-form.tsx';

const validation = { required: true };
const longText = { type: 'text', validation, meta: { multiline: true } } as const;

const incident = (types: string[]) =>
  [
    {
      name: 'claimType',
      type: 'choice',
      schema: { enum: types },
      validation,
      meta: { columns: 2 },
    },
    { name: 'occurredDate', type: 'date', validation },
  ] as const;

export const claimForm = (types: string[]): LocaleFormDefinition => ({
  id: 'claims',
  words: 'admin.claims',
  inputs: [...incident(types)],
});

export const correctionForm = (types: string[]): LocaleFormDefinition => ({
  id: 'correct',
  words: 'customerFile.correct',
  inputs: [...incident(types), { name: 'reason', ...longText }],
});

export const withdrawalForm: LocaleFormDefinition = {
  id: 'withdraw',
  words: 'customerFile.withdraw',
  inputs: [{ name: 'reason', ...longText }],
};

export const noteForm: LocaleFormDefinition = {
  id: 'note',
  words: 'customerFile.note',
  inputs: [{ name: 'note', ...longText }],
};

export const erasureForm: LocaleFormDefinition = {
  id: 'erase',
  words: 'customerFile.erase',
  inputs: [{ name: 'asked', type: 'checkbox', validation }],
};
