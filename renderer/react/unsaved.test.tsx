import { cleanup, screen, within } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { renderForm } from '#tests/support/render-form.tsx';

let stored: string | undefined;
beforeEach(() => void (stored = undefined));

const text = (name) => ({ name, type: 'text' });
const inputs = [
  text('a'),
  text('b'),
  { name: 'born', type: 'date' },
  { name: 'rows', type: 'loop', inputs: [text('x')] },
];

/** Each call is a fresh page, which has only what was stored as text. */
function load(saved?) {
  cleanup();
  const keeper = {
    read: () => stored && JSON.parse(stored),
    write: (unsaved) => void (stored = JSON.stringify(unsaved)),
  };
  return renderForm(inputs, { saved, keeper });
}

const box = (label: string) => screen.getByLabelText<HTMLInputElement>(label);
const conflict = () => screen.queryByRole('group', { name: /changed somewhere else/ });

async function addRow({ press, user }, value: string) {
  await press(/^Add/);
  await user.type(box('rows.x'), value);
  await press('Confirm entry');
}

test('half a date and an unconfirmed entry are there on the next page', async () => {
  const first = load();
  await first.user.type(box('Day'), '14');
  await addRow(first, 'one');
  await first.press('Add another entry');
  await first.user.type(box('rows.x'), 'tw');

  const next = load();
  expect([box('Day').value, box('rows.x').value]).toEqual(['14', 'tw']);
  await next.user.clear(box('Day'));
  await next.press('Confirm entry');
  await addRow(next, 'three');
  expect((await next.submit()).rows.map(({ x }) => x)).toEqual(['one', 'tw', 'three']);
});

test('Cancel still restores an entry that was opened on an earlier page', async () => {
  const saved = { rows: [{ x: 'saved' }] };
  const first = load(saved);
  await first.press('Edit entry 1');
  await first.user.type(box('rows.x'), ' and more');
  const next = load(saved);
  await next.press('Cancel entry 1');
  expect(await next.submit()).toEqual({ rows: [{ $entry: 0, x: 'saved' }] });
});

test('an answer that was not touched follows what is saved elsewhere', async () => {
  await load({ a: 'old', b: 'old' }).user.type(box('a'), 'er');
  expect(await load({ a: 'old', b: 'new' }).submit()).toEqual({ a: 'older', b: 'new' });
});

test('work that turns out to have been saved is dropped, and adds no entry twice', async () => {
  const first = load();
  await first.user.type(box('a'), 'mine');
  await addRow(first, 'one');
  const next = load({ a: 'mine', rows: [{ x: 'one' }] });
  expect(await next.submit()).toEqual({ a: 'mine', rows: [{ $entry: 0, x: 'one' }] });
  expect(stored).toBeUndefined();
});

test.each([
  ['Keep what I typed', 'mine'],
  ['Keep the saved answer', 'theirs'],
])('an answer changed on both sides shows both, until %s', async (choice, a) => {
  const first = load();
  await first.user.type(box('a'), 'mine');
  first.refresh({ a: 'theirs' });
  expect(await first.submit()).toBeUndefined();

  const next = load({ a: 'theirs' });
  for (const shown of ['mine', 'theirs']) expect(within(conflict()!).getByText(shown)).toBeTruthy();
  await next.press(choice);
  expect(conflict()).toBeNull();
  expect(await load({ a: 'theirs' }).submit()).toEqual({ a });
});

test.each([
  [
    'Keep what I typed',
    [
      [1, 'old'],
      [null, 'mine'],
    ],
  ],
  [
    'Keep both lists',
    [
      [0, 'theirs'],
      [1, 'old'],
      [null, 'mine'],
    ],
  ],
])('a list changed on both sides continues the right entries after %s', async (choice, rows) => {
  await addRow(load({ rows: [{ x: 'old' }] }), 'mine');
  const next = load({ rows: [{ x: 'theirs' }, { x: 'old' }] });
  await next.press(choice);
  expect((await next.submit()).rows).toEqual(rows.map(([$entry, x]) => ({ $entry, x })));
});
