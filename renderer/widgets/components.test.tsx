import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import typedInputs from '#tests/fixtures/typed-inputs.json';
import { renderForm } from '#tests/support/render-form.tsx';
import car from '../../product-config/uk-motor/sections/your-car.json';
import { examples } from './examples.ts';

const required = { required: true };
const ask = (type, input) => [
  { ...input, name: 'q', type, validation: { ...input?.validation, ...required } },
];
const first = (type) => Object.values<any>(examples[type])[0];
const named = Object.entries(examples)
  .flatMap(([type, all]) =>
    Object.entries(all).map(([name, example]) => ({ type, name, ...example })),
  )
  .filter(({ answer }) => answer !== undefined);

test.each(named)(
  '$type $name hands back its saved answer',
  async ({ type, input, wording, answer }) => {
    const { submit } = renderForm(ask(type, input), {
      wording: { q: wording },
      saved: { q: answer },
    });
    expect(document.body.textContent).not.toMatch(/form\.\w|\{\{/);
    expect(await submit()).toEqual({ q: answer });
  },
);

test.each(named)(
  '$type $name left blank is linked from the error list',
  async ({ type, input }) => {
    const { submit, user } = renderForm(ask(type, input));
    expect(await submit()).toBeUndefined();
    await user.click(document.activeElement!.querySelector('a')!);
    expect(document.activeElement!.matches('.cf-control :is(input, select, textarea)')).toBe(true);
  },
);

const inputsByKind = {
  postcode: ask('postcode', {}),
  phone: ask('phone', {}),
  email: ask('email', {}),
  name: ask('name', first('name').input),
  vrn: ask('registration', car.inputs[0]),
  wholeNumber: ask('number', first('number').input),
};

test.each(typedInputs)('$kind $typed: $why', async ({ kind, typed, value }) => {
  const { user, submit } = renderForm(inputsByKind[kind]);
  const box = screen.getByLabelText<HTMLInputElement>('q');
  await user.click(box);
  if (typed) await user.paste(typed);
  expect(box.value).toBe(typed);
  expect(await submit()).toEqual(value === null ? undefined : { q: value });
});

test('a type-ahead ignores a stale reply, and Enter picks a sole match', async () => {
  const replies: any[] = [];
  const search = vi.fn(() => new Promise((resolve) => replies.push(resolve)));
  const { user, submit } = renderForm(ask('typeAhead', first('typeAhead').input), {
    lookups: { search },
  });
  await user.type(screen.getByRole('combobox'), 'ban');
  await vi.waitFor(() => expect(search).toHaveBeenLastCalledWith('jobs', 'ban'));
  await user.keyboard('{Backspace}k');
  await vi.waitFor(() => expect(search).toHaveBeenLastCalledWith('jobs', 'bak'));
  replies.at(-1)([{ code: 'BAKER', text: 'Baker' }]);
  replies[0]([{ code: 'BANKER', text: 'Banker' }]);
  await screen.findByRole('option');
  await user.keyboard('{Enter}');
  expect(await submit()).toEqual({ q: { code: 'BAKER', text: 'Baker' } });
});

test('a failed code lookup keeps the code, and can be tried again', async () => {
  const { input, answer } = first('codeLookup');
  const entry = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(answer);
  const { user, press, submit } = renderForm(ask('codeLookup', input), {
    lookups: { entry, search: async () => [] },
  });
  await user.type(screen.getByRole('combobox'), 'sp30{Enter}');
  await press('Try again');
  await screen.findByText('Speeding');
  expect(entry).toHaveBeenLastCalledWith('codes', 'SP30');
  expect(await submit()).toEqual({ q: answer });
});

test('an address inside a container is found, and only its street lines can be edited', async () => {
  const { input, answer } = first('address');
  const searchAddresses = async (_, within) => [
    { id: 'a', text: within ? 'Number 12' : 'Alder Row', description: '', container: !within },
  ];
  const { user, press, submit } = renderForm(ask('address', input), {
    lookups: { searchAddresses, address: async () => answer },
  });
  await user.type(screen.getByRole('combobox'), 'm1');
  await user.click(await screen.findByText('Alder Row', {}, { timeout: 5000 }));
  await user.click(await screen.findByText('Number 12'));
  await press('Edit');
  expect(screen.getByLabelText('Postcode')).toHaveProperty('readOnly', true);
  await user.keyboard(' West{Enter}');
  expect((await submit()).q.label).toBe('12 Alder Row West, Manchester, M1 1AE');
});

test('an address that is not found can be typed whole', async () => {
  const { user, submit } = renderForm(ask('address', {}), {
    lookups: { searchAddresses: async () => [] },
  });
  await user.type(screen.getByRole('combobox'), 'ze11zz');
  await user.click(await screen.findByText('Enter the address yourself', {}, { timeout: 5000 }));
  await user.keyboard('1 New Row');
  expect((await submit()).q.label).toBe('1 New Row, ZE1 1ZZ');
});

test('an address can be typed when the matches lack it, and the hint goes with the search', async () => {
  const searchAddresses = async () => [
    { id: 'a', text: 'Number 12', description: '', container: false },
  ];
  const { user } = renderForm(ask('address', {}), { lookups: { searchAddresses } });
  await user.type(screen.getByRole('combobox', { description: /^Start typing/ }), 'm11ae');
  await screen.findByText('Number 12', {}, { timeout: 5000 });
  await user.click(screen.getByText('Enter the address yourself'));
  expect(screen.getByLabelText('Postcode')).toHaveProperty('value', 'M1 1AE');
  expect(screen.queryByText(/^Start typing/)).toBeNull();
});

test.each(['14{Tab}07{Tab}1988', '14071988', '14{Tab}7{Tab}1988'])(
  'typing %s gives the date',
  async (keys) => {
    const { user, submit } = renderForm(ask('date', {}));
    await user.type(screen.getByLabelText('Day'), keys);
    expect(await submit()).toEqual({ q: '1988-07-14' });
  },
);

test('only one forward Tab is ignored after a date moves on', async () => {
  const { user } = renderForm(ask('date', {}));
  await user.type(screen.getByLabelText('Day'), '14{Shift>}{Tab}{/Shift}');
  expect(document.activeElement).toBe(screen.getByLabelText('Day'));
  await user.keyboard('15{Tab}{Tab}');
  expect(document.activeElement).toBe(screen.getByLabelText('Year'));
});

test.each([
  ['+447700900123', '7700 900123'],
  ['+442079460123', '20 7946 0123'],
  ['+441134960123', '113 496 0123'],
  ['+44169773123', '1697 73123'],
])('the saved phone number %s shows after its prefix as %s', async (q, shown) => {
  const { submit } = renderForm(ask('phone', {}), { saved: { q } });
  const box = screen.getByLabelText<HTMLInputElement>('q');
  expect([box.parentElement!.textContent, box.value]).toEqual(['+44', shown]);
  expect(await submit()).toEqual({ q });
});

const { specification } = first('vehicle').answer;

test('the vehicle lists pick sole matches, and put "None of the above" first', async () => {
  const vehicles = async () => [
    specification,
    { ...specification, vehicleCode: 'X', trim: undefined },
  ];
  const lookups = { makes: async () => ['Volvo'], models: async () => ['XC40'], vehicles };
  const { user, press, submit } = renderForm(ask('vehicle', {}), { lookups });
  await user.selectOptions(screen.getByLabelText('Year'), '2023');
  const trims = await screen.findAllByRole('radio');
  expect(trims.map((trim) => trim.parentElement!.textContent.trim())).toEqual([
    'None of the above',
    'B4 2.0L · 200 PS · 2020 to Present',
  ]);
  await user.click(trims[1]!);
  await press('Confirm car');
  await press('Change');
  await press('Keep my previous answer');
  expect(await submit()).toEqual({ q: { specification, regLookup: false } });
});

test('a plate finds its car, which goes when the plate changes', async () => {
  const cars = { AB12CDE: specification, AB12CDG: { ...specification, insuranceGroup: undefined } };
  const lookups = { vehicleByRegistration: async (vrn) => cars[vrn] };
  const { user, press, submit } = renderForm(
    [car.inputs[0], { name: 'vehicle', type: 'vehicle' }],
    { lookups },
  );
  await user.type(screen.getByLabelText('vrn'), 'ab12cde{Enter}');
  expect((await submit()).vehicle).toEqual({ specification, regLookup: true, vrn: 'AB12CDE' });
  await user.type(screen.getByLabelText('vrn'), '{Backspace}f{Enter}');
  await press('Choose your car from the lists');
  expect(document.activeElement).toBe(screen.getByLabelText('Year'));
  await user.type(screen.getByLabelText('vrn'), '{Backspace}g{Enter}');
  await screen.findByText(/insurance group/);
  expect(await submit()).toEqual({ vrn: 'AB12CDG' });
});

test('the paste button fills its box, says when it is blocked, and needs a clipboard', async () => {
  const { user, press, submit } = renderForm(ask('text', { meta: { paste: true } }));
  await navigator.clipboard.writeText(' tok_1\n');
  await press('Paste');
  expect(await submit()).toEqual({ q: 'tok_1' });

  vi.spyOn(navigator.clipboard, 'readText').mockRejectedValueOnce(new Error('Not allowed'));
  await press('Paste');
  expect(screen.getByRole('alert').textContent).toMatch(/^Clipboard read permission was blocked/);
  expect(screen.getByText('Paste').getAttribute('aria-disabled')).toBe('true');

  Object.assign(navigator.clipboard, { readText: undefined });
  await user.type(screen.getByLabelText('q'), '2');
  expect(screen.queryByText('Paste')).toBeNull();
  Reflect.deleteProperty(navigator.clipboard, 'readText');
});
