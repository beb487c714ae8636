import type { LocaleFormDefinition } from '#web/shared/forms/locale-form.tsx';

const validation = { required: true };
// A browser would offer the admin's own details, or the last caller's.
const meta = { autocomplete: 'off' };

export const searchForm: LocaleFormDefinition = {
  id: 'search',
  words: 'admin.search',
  inputs: [{ name: 'query', type: 'text', validation, meta }],
};

export const newCustomerForm: LocaleFormDefinition = {
  id: 'create',
  words: 'admin.create',
  inputs: [
    { name: 'firstName', type: 'name', validation, meta },
    { name: 'lastName', type: 'name', validation, meta },
    { name: 'email', type: 'email', validation, meta },
    { name: 'phone', type: 'phone', meta },
  ],
};

export const emailForm: LocaleFormDefinition = {
  id: 'address',
  words: 'emailChange.staff',
  inputs: [
    { name: 'email', type: 'email', validation, meta },
    { name: 'note', type: 'text', validation, meta: { multiline: true } },
  ],
};

export const clearanceForm: LocaleFormDefinition = {
  id: 'checks',
  words: 'admin.checks',
  inputs: [{ name: 'evidence', type: 'text', validation, meta: { multiline: true } }],
};

export const plateOverrideForm: LocaleFormDefinition = {
  id: 'plate',
  words: 'admin.plate',
  inputs: [{ name: 'note', type: 'text', validation, meta: { multiline: true } }],
};

export const reportForm: LocaleFormDefinition = {
  id: 'reports',
  words: 'reports',
  inputs: [
    { name: 'report', type: 'choice', schema: { enum: ['premiums', 'cover'] }, validation },
    { name: 'from', type: 'date', validation },
    {
      name: 'to',
      type: 'date',
      validation: { ...validation, earliest: { reversed: { input: 'from' } } },
    },
  ],
};
