import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { QuestionEditor } from '../design/question-editor.tsx';
import { StudioContext } from '../studio.ts';

// A language with one more key than the studio has heard of.
vi.mock('#schemas/config/form.json', async (original) => {
  const form = structuredClone((await original()).default);
  form.definitions.Meta.properties.confettiCount = {
    description: 'Thrown on an answer.',
    type: 'integer',
  };
  return { default: form };
});

afterEach(cleanup);

const file = 'sections/pets.json';

function open(conditional) {
  const inputs = [
    { name: 'pet', type: 'choice', schema: { enum: ['CAT', 'DOG'] } },
    { name: 'walks', type: 'number', conditional },
  ];
  const document = { value: { inputs }, inherited: {}, origins: {}, lenders: {} };
  const questions = { pet: { label: 'Your pet', options: { CAT: 'A cat', DOG: 'A dog' } } };
  const selection = { language: 'en', today: '2027-03-22' };
  const edit = vi.fn(async () => ({}));
  const studio = {
    edit,
    layer: { bases: [], files: {}, languages: ['en'], documents: { [file]: document } },
    product: { brand: {}, selection, journey: ['pets'], wording: { pets: { questions } } },
    session: { selection, brand: { schemes: [] }, scheme: {} },
  };
  render(
    <StudioContext value={studio}>
      <QuestionEditor selected={{ formId: 'pets', dottedName: 'walks' }} select={() => {}} />
    </StudioContext>,
  );
  return () => edit.mock.lastCall[1];
}

test('a new key of the language has a box in the panel, which saves it', async () => {
  const sent = open();
  await userEvent.click(screen.getByText('More about presentation'));
  const box = await screen.findByRole('textbox', {
    name: 'Confetti count',
    description: 'Thrown on an answer.',
  });
  await userEvent.type(box, '1,200');
  expect(sent()).toEqual([
    { op: 'set', file, path: ['inputs', 'walks', 'meta', 'confettiCount'], value: 1200 },
  ]);
  expect(screen.getByLabelText('Unit')).toBeDefined();
  expect(screen.queryByLabelText('Columns')).toBeNull();
});

test('a condition reads as a sentence, and a change to one test keeps the others', async () => {
  const sent = open({ all: [{ input: 'pet', in: ['DOG'] }, { not: { admin: true } }] });
  screen.getByText('When “Your pet” is A dog and not (the viewer is an admin).');
  await userEvent.click(screen.getByLabelText('A cat'));
  expect(sent()[0].value).toEqual({
    all: [{ input: 'pet', in: ['DOG', 'CAT'] }, { not: { admin: true } }],
  });
});

test('a condition that does not fit the language is shown as it is written', () => {
  open({ all: 'pet' });
  expect(JSON.parse(screen.getByRole('textbox', { name: 'When it is asked' }).value)).toEqual({
    all: 'pet',
  });
});
