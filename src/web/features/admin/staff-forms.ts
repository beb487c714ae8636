import type { Form } from '#schemas/generated/config.ts';

const validation = { required: true };
// A browser would offer the admin's own details, or the last caller's.
const meta = { autocomplete: 'off' };

export const searchForm: Form = {
  id: 'search',
  inputs: [{ name: 'query', type: 'text', validation, meta }],
};

export const newCustomerForm: Form = {
  id: 'create',
  inputs: [
    { name: 'firstName', type: 'name', validation, meta },
    { name: 'lastName', type: 'name', validation, meta },
    { name: 'email', type: 'email', validation, meta },
    { name: 'phone', type: 'phone', meta },
  ],
};

export const emailForm: Form = {
  id: 'address',
  inputs: [
    { name: 'email', type: 'email', validation, meta },
    { name: 'note', type: 'text', validation, meta: { multiline: true } },
  ],
};

export const clearanceForm: Form = {
  id: 'checks',
  inputs: [{ name: 'evidence', type: 'text', validation, meta: { multiline: true } }],
};

export const plateOverrideForm: Form = {
  id: 'plate',
  inputs: [{ name: 'note', type: 'text', validation, meta: { multiline: true } }],
};

export const claimForm = (types: string[]): Form => ({
  id: 'claims',
  inputs: [
    {
      name: 'claimType',
      type: 'choice',
      schema: { enum: types },
      validation,
      meta: { columns: 2 },
    },
    { name: 'occurredDate', type: 'date', validation },
  ],
});
