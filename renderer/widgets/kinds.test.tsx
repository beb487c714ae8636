import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { renderForm } from '#tests/support/render-form.tsx';

const required = { required: true };
const security = {
  name: 'security',
  type: 'multiChoice',
  schema: { enum: ['Alarm', 'Tracker', 'Lock', 'None'], maxItems: 2 },
  meta: { exclusive: ['None'] },
  validation: required,
};
const money = {
  type: 'number',
  schema: { type: 'number', multipleOf: 0.01 },
  meta: { unit: 'pounds' },
};
const said = () => document.querySelector('.cf-error span:last-child')?.textContent;

test('ticks are listed in the order offered, and an exclusive one clears the rest', async () => {
  const detail = {
    name: 'make',
    type: 'text',
    conditional: { input: 'security', includes: 'Tracker' },
  };
  const { user, submit } = renderForm([security, detail]);
  expect([await submit(), said()]).toEqual([undefined, 'Please tick at least one option']);
  await user.click(screen.getByLabelText('Tracker'));
  await user.keyboard('{Shift>}{Tab}{/Shift} ');
  await user.type(screen.getByLabelText('make'), 'Beacon');
  expect(await submit()).toEqual({ security: ['Alarm', 'Tracker'], make: 'Beacon' });
  await user.click(screen.getByLabelText('Lock'));
  expect([await submit(), said()]).toEqual([undefined, 'Please tick no more than 2']);
  await user.click(screen.getByLabelText('None'));
  expect(await submit()).toEqual({ security: ['None'] });
  await user.click(screen.getByLabelText('Lock'));
  expect(await submit()).toEqual({ security: ['Lock'] });
});

test.each([
  ['choice', { schema: { enum: ['Own', 'Courier'] } }, 'Courier'],
  ['multiChoice', { schema: { enum: ['Own', 'Courier'] } }, ['Courier']],
  [
    'cascadingChoice',
    { meta: { choices: [{ id: 'Own' }, { id: 'Paid', choices: [{ id: 'Courier' }] }] } },
    'Courier',
  ],
])(
  'the answer to a %s goes with its option, and comes back with it',
  async (type, input: any, use) => {
    const meta = {
      ...input.meta,
      conditionalOptions: { Courier: { input: 'paid', equals: true } },
    };
    const { user, submit } = renderForm(
      [
        { name: 'paid', type: 'checkbox' },
        { name: 'use', type, ...input, meta },
      ],
      { saved: { paid: true, use } },
    );
    await user.click(screen.getByLabelText('paid'));
    expect(screen.queryByLabelText(/Courier|Paid/)).toBeNull();
    expect(await submit()).toEqual({ paid: false, use: null });
    await user.click(screen.getByLabelText('paid'));
    expect(await submit()).toEqual({ paid: true, use });
  },
);

test('a worked-out value is exact, follows the typing, and is not submitted', async () => {
  const expression = { add: [{ input: 'a' }, { input: 'b' }] };
  const { user, submit } = renderForm(
    [
      { name: 'a', ...money },
      { name: 'b', ...money },
      { name: 'sum', type: 'workedOut', meta: { expression, unit: 'pounds' } },
    ],
    { saved: { a: 0.1 } },
  );
  expect(screen.getByLabelText('a')).toHaveProperty('value', '0.10');
  expect(screen.getByLabelText('sum').textContent).toMatch(/^This will show/);
  await user.type(screen.getByLabelText('b'), '0.2');
  expect(screen.getByLabelText('sum').textContent).toBe('£0.30');
  expect(await submit()).toEqual({ a: 0.1, b: 0.2 });
  await user.type(screen.getByLabelText('b'), '55');
  expect([await submit(), said()]).toEqual([undefined, expect.stringContaining('£0.01')]);
});

test('wording quotes an answer of its own entry, as text', async () => {
  const inputs = [
    { name: 'who', type: 'name' },
    { name: 'note', type: 'notice' },
    { name: 'age', type: 'number', schema: { maximum: 99 } },
  ];
  const wording = {
    'people.note': { label: 'Ask {{who|them}} first' },
    'people.age': { label: 'How old is {{ who | this person }}, up to {{max}}?' },
  };
  const { user, press, submit } = renderForm([{ name: 'people', type: 'loop', inputs }], {
    wording,
    saved: { people: [{ who: 'Sam' }] },
  });
  await press('Add another entry');
  screen.getByText('How old is Sam, up to 99?');
  screen.getByLabelText('How old is this person, up to 99?');
  await user.paste('<b>{{max}}$&');
  screen.getByLabelText('How old is <b>{{max}}$&, up to 99?');
  expect(screen.getByRole('note').textContent).toBe('Ask <b>{{max}}$& first');
  await press('Confirm entry');
  expect((await submit()).people[1]).toEqual({ $entry: null, who: '<b>{{max}}$&' });
});

test.each(['field', 'group'])(
  'a rule across answers is an error on its %s until it is mended',
  async (on) => {
    const validation = {
      refuse: {
        both: {
          all: [
            { input: 'g.a', equals: true },
            { input: 'g.b', equals: true },
          ],
        },
      },
    };
    const inputs = [
      { name: 'a', type: 'checkbox' },
      { name: 'b', type: 'checkbox', ...(on === 'field' && { validation }) },
    ];
    const words = (label) => ({ label, errors: { both: 'Not both' } });
    const { user, submit } = renderForm(
      [{ name: 'g', type: 'group', inputs, ...(on === 'group' && { validation }) }],
      {
        wording: { g: words('g'), 'g.b': words('g.b') },
        saved: { g: { a: true, b: true } },
      },
    );
    expect([await submit(), said()]).toEqual([undefined, 'Not both']);
    await user.click(screen.getByLabelText('g.a'));
    expect(said()).toBeUndefined();
    expect(await submit()).toEqual({ g: { a: false, b: true } });
  },
);

test('a form waits for its file, says why one is not kept, and ignores one that was replaced', async () => {
  const replies: any[] = [];
  const keep = vi.fn(() => new Promise((resolve, reject) => replies.push({ resolve, reject })));
  const { user, press, submit } = renderForm(
    [{ name: 'proof', type: 'file', meta: { accept: ['pdf'], maxSize: 4 } }],
    { files: { keep } },
  );
  const choose = (name, content = 'abc') =>
    user.upload(screen.getByLabelText('proof'), new File([content], name));
  await choose('big.pdf', 'abcde');
  expect([said(), keep.mock.calls]).toEqual([expect.stringContaining('too big'), []]);
  await choose('one.pdf');
  expect([await submit(), said()]).toEqual([
    undefined,
    expect.stringContaining('finish uploading'),
  ]);
  replies[0].reject(new Error('offline'));
  await screen.findAllByText(/couldn't upload/);

  await choose('two.pdf');
  await choose('three.pdf');
  const kept = { fileId: '3', fileName: 'three.pdf', size: 3 };
  replies[2].resolve(kept);
  replies[1].resolve({ fileId: '2', fileName: 'two.pdf', size: 3 });
  expect(await submit()).toEqual({ proof: kept });
  await press('Remove three.pdf');
  expect(document.activeElement).toBe(screen.getByLabelText('proof'));
  expect(await submit()).toEqual({});
});
