import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderForm } from '#tests/support/render-form.tsx';

const required = (name: string) => ({ name, type: 'text', validation: { required: true } });
const rows = { name: 'rows', type: 'loop', inputs: [required('a'), required('b')] };

const errors = () => [...document.querySelectorAll('.cf-error')].map((one) => one.textContent);
const isBlocked = () => screen.getByText('Continue').closest('button')!.ariaDisabled === 'true';
const box = (label: string, entry: number) =>
  within(screen.getByRole('group', { name: `entry ${entry}` })).getByLabelText<HTMLInputElement>(
    `rows.${label}`,
  );

test('errors leave with the entry that had them', async () => {
  const { user, press } = renderForm([rows]);
  for (const entry of [1, 2, 3]) {
    await press(/^Add/);
    await user.type(box('a', entry), 'x');
    if (entry !== 2) await user.type(box('b', entry), 'y');
    await user.click(screen.getAllByRole('button', { name: 'Confirm entry' }).at(-1)!);
  }
  expect([errors().length, isBlocked()]).toEqual([1, true]);

  await press('Remove entry 2');
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Add another entry' }));
  expect(isBlocked()).toBe(false);
  await press('Add another entry');
  expect([box('a', 3).value, box('b', 3).value, errors()]).toEqual(['', '', []]);
});

test('an open entry blocks Continue, and Cancel restores what was saved', async () => {
  const saved = { a: 'saved', b: 'too' };
  const { user, press, submit } = renderForm([rows], { saved: { rows: [saved] } });
  await press('Add another entry');
  await user.type(box('a', 2), 'new');
  expect(isBlocked()).toBe(true);
  await press('Cancel entry 2');

  await press('Edit entry 1');
  await user.type(box('a', 1), ' and more');
  expect(await submit()).toBeUndefined();
  expect(errors()).toEqual([expect.stringContaining('Please confirm or cancel this entry')]);
  await press('Cancel entry 1');
  expect(isBlocked()).toBe(false);
  expect(await submit()).toEqual({ rows: [{ $entry: 0, ...saved }] });
});

test('a surname arrives whole while its error comes and goes', async () => {
  const name = (id: string) => ({ ...required(id), type: 'name', schema: { minLength: 2 } });
  const { user, submit } = renderForm([name('first'), name('last')], { saved: { last: 'Reed' } });
  const last = screen.getByLabelText('last');
  await user.clear(last);
  await user.type(screen.getByLabelText('first'), 'Siân');
  await user.type(last, 'O');
  expect(errors()).toHaveLength(1);
  await user.keyboard('’Brannock-Tarrow');
  expect(errors()).toEqual([]);
  expect(document.activeElement).toBe(last);
  expect(await submit()).toEqual({ first: 'Siân', last: 'O’Brannock-Tarrow' });
});

test.each([
  ['phone', '+447700900001', '+44 (0)7700 900123', '+447700900123'],
  ['email', 'sam@example.com', "sam.o'brannock@example.com ", "sam.o'brannock@example.com"],
])('what is pasted over a saved %s is tidied', async (type, q, pasted, tidied) => {
  const { user, submit } = renderForm([{ name: 'q', type }], { saved: { q } });
  await user.clear(screen.getByLabelText('q'));
  await user.paste(pasted);
  expect(await submit()).toEqual({ q: tidied });
});
