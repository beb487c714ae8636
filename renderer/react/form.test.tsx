import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { renderForm } from '#tests/support/render-form.tsx';
import { examples } from '../widgets/examples.ts';

const drawn = vi.hoisted((): string[] => []);
vi.mock('../widgets/text/component.tsx', async (original) => {
  const { TextControl } = await original<any>();
  return { TextControl: (field) => (drawn.push(field.place.path), TextControl(field)) };
});

const text = (name, more = {}) => ({ name, type: 'text', ...more });
const loop = { name: 'rows', type: 'loop', inputs: [text('a'), text('b', { readOnly: true })] };

test('one keystroke renders one question, even in a loop', async () => {
  const inputs = [
    text('x'),
    text('y', { conditional: { not: { input: 'x', in: ['no'] } } }),
    { ...loop, inputs: [text('a'), text('b')] },
  ];
  const { user, press } = renderForm(inputs);
  await press('Add entry');
  await press('Add another entry');
  for (const [label, path] of [
    ['x', 'f.x'],
    ['rows.b', 'f.rows.new1.b'],
  ]) {
    await user.click(screen.getAllByLabelText(label!)[0]!);
    await new Promise((resolve) => setTimeout(resolve, 50));
    drawn.length = 0;
    await user.keyboard('k');
    expect(drawn).toEqual([path]);
  }
});

test('RJSF resolves every widget from a static schema, without compiling code', () => {
  // jsdom compiles a selector of its own for the first link that it meets.
  expect(document.baseURI).toBeTruthy();
  const compile = vi.spyOn(globalThis, 'Function');
  const types = Object.keys(examples);
  renderForm(
    types.map((type) => ({ ...Object.values<any>(examples[type])[0].input, name: type, type })),
    { validators: new Map() },
  );
  expect(compile).not.toHaveBeenCalled();
  compile.mockRestore();
  const asked = [
    ...document.querySelectorAll<HTMLElement>(
      'form.rjsf .cf-question:has(input, select, output, [role=note])',
    ),
  ];
  expect(asked.map(({ dataset }) => dataset.type)).toEqual(types);
});

test('a cleared answer or default is null, and a stored null stays blank', async () => {
  const inputs = [
    text('a'),
    text('b', { default: 'x' }),
    text('c', { default: 'x' }),
    text('d'),
    text('e', { readOnly: true }),
  ];
  const { user, submit } = renderForm(inputs, { saved: { a: 'old', c: null, e: 'kept' } });
  await user.clear(screen.getByLabelText('a'));
  await user.clear(screen.getByLabelText('b'));
  expect(await submit()).toEqual({ a: null, b: null, c: null });
});

test('entries name the saved ones they continue, and refusals find them by position', async () => {
  const saved = { rows: [{ a: 'one' }, { a: 'two', b: 'locked' }] };
  const reply = [
    { path: 'rows.0.a', message: 'Not that' },
    { path: '', message: 'Nor this' },
  ];
  const { user, press, submit } = renderForm([loop], { saved, reply });
  await press('Remove entry 1');
  await press('Add another entry');
  await user.keyboard('three');
  expect(await submit()).toBeUndefined();
  await press('Confirm entry');
  expect(await submit()).toEqual({
    rows: [
      { $entry: 1, a: 'two', b: 'locked' },
      { $entry: null, a: 'three' },
    ],
  });
  expect((await screen.findByDisplayValue('two')).getAttribute('aria-invalid')).toBe('true');
  expect(document.activeElement!.textContent).toMatch(/Not that.*Nor this/);
});

test('fresh saved answers leave what is being typed alone', async () => {
  const { user, submit, refresh } = renderForm([text('a'), text('b')]);
  await user.type(screen.getByLabelText('a'), 'mine');
  refresh({ a: 'theirs', b: 'new' });
  expect(await submit()).toEqual({ a: 'mine', b: 'new' });
});

test('a read-only answer says why in a modal, which Escape closes', async () => {
  const wording = { a: { label: 'Name', readOnly: 'We need proof.' } };
  const { user, press } = renderForm([text('a', { readOnly: true })], {
    wording,
    saved: { a: 'Sam' },
  });
  await press(/Name Sam/);
  expect(screen.getByRole('dialog').textContent).toContain('We need proof.');
  await user.keyboard('{Escape}');
  await vi.waitFor(() => expect(screen.queryByRole('dialog')).toBeNull(), 5000);
});
