import { useState, type ReactNode } from 'react';
import { Form } from '#renderer/react/index.ts';
import type { Input, QuestionWording } from '#schemas/generated/config.ts';
import type { Layer, Operation } from '../../protocol.ts';
import { NameDialog } from '../panels/name-dialog.tsx';
import { keysIn, valueAlong, within } from '../panels/setting.ts';
import { inWords } from '../panels/titles.ts';
import { OnStage } from '../staged.tsx';
import { useStudio } from '../studio.ts';
import { childOf, definitionAt, holderOf, labelOf, wordsAt, type Named } from './forms.ts';
import { useGallery } from './gallery.tsx';

interface AddProps {
  onAdded: (question: Named) => void;
  onClose: () => void;
}

interface Starter {
  id: string;
  title: string;
  variety?: string;
  input: Omit<Input, 'name'>;
  words: QuestionWording;
}

const noAnswers = {};

/** Nothing that holds questions may be empty. */
const firstQuestion = {
  input: { name: 'details', type: 'text' },
  words: { label: 'Details' },
} as const;

const holders: Starter[] = [
  {
    id: 'group',
    title: 'Group',
    input: { type: 'group', inputs: [firstQuestion.input] },
    words: {},
  },
  {
    id: 'loop',
    title: 'List of entries',
    input: { type: 'loop', schema: { maxItems: 5 }, inputs: [firstQuestion.input] },
    words: { entry: 'entry' },
  },
];

function wordingFor(
  layer: Layer,
  question: Named,
  { input, words }: Starter,
  label: string,
): Operation[] {
  const [language = 'en'] = layer.languages;
  const codes = [input.schema?.enum].flat().filter((each) => typeof each === 'string');
  const options = {
    ...Object.fromEntries(codes.map((code) => [code, inWords(code)])),
    ...words.options,
  };
  const { levels, entry, suffix, errors } = words;
  const value = {
    label,
    entry,
    suffix,
    ...(keysIn(options).length > 0 && { options }),
    levels,
    errors,
  };
  return [
    { op: 'set', ...wordsAt(layer, language, question), value },
    ...(input.inputs ?? []).map(({ name }): Operation => ({
      op: 'set',
      ...wordsAt(layer, language, childOf(question, name)),
      value: firstQuestion.words,
    })),
  ];
}

/** It goes after the question that is open, or last within a section, a group or a loop. */
export function AddQuestion({ beside, onAdded, onClose }: AddProps & { beside: Named }): ReactNode {
  const { layer, product, edit } = useStudio();
  const stage = useGallery(product);
  const [picked, setPicked] = useState<string>();
  const widgets = (stage?.forms ?? []).flatMap(({ id, inputs }) =>
    inputs.map(({ name, ...input }): Starter => ({
      id,
      title: inWords(input.type),
      variety:
        stage?.forms.filter((each) => each.inputs[0]?.type === input.type).length === 1
          ? undefined
          : stage?.wording[id]?.title,
      input,
      words: stage?.wording[id]?.questions[name] ?? {},
    })),
  );
  const starters = [...widgets, ...holders];
  const starter = starters.find(({ id, input }) =>
    picked ? id === picked : input.type === 'yesNo',
  );

  const read = (named: Named): unknown => {
    const { file, path } = definitionAt(layer, named);
    return valueAlong(layer.documents[file]?.value, [...path, 'inputs']);
  };
  const holder = read(beside) ? beside : holderOf(beside);
  const taken = keysIn(read(holder));
  const before =
    holder === beside
      ? undefined
      : taken[taken.indexOf(beside.dottedName.split('.').at(-1) ?? '') + 1];
  const add = async (name: string, label: string): Promise<unknown> => {
    const question = childOf(holder, name);
    const edited =
      starter &&
      (await edit(`Add “${label}”`, [
        {
          op: 'add',
          ...within(definitionAt(layer, holder), 'inputs'),
          value: { name, ...starter.input },
          before,
        },
        ...wordingFor(layer, question, starter, label),
      ]));
    if (edited) onAdded(question);
    return edited;
  };

  return (
    <NameDialog
      title={`Add a question to “${labelOf(product, holder)}”`}
      action="Add the question"
      wordsLabel="What it asks"
      onSubmit={add}
      {...{ taken, onClose }}
    >
      <div className="pv-kinds" role="radiogroup" aria-label="Kind of question">
        {starters.map(({ id, title, variety }) => (
          <label key={id}>
            <input
              type="radio"
              name="kind"
              checked={id === starter?.id}
              onChange={() => setPicked(id)}
            />
            <span>
              {title} {variety && <small>{inWords(variety).toLowerCase()}</small>}
            </span>
          </label>
        ))}
      </div>
      {stage && starter && widgets.includes(starter) && (
        <section className="pv-sample" aria-label="A sample" inert>
          <OnStage stage={stage} product={product}>
            <Form
              formId={starter.id}
              answers={noAnswers}
              submitLabel="Try it"
              onSubmit={() => {}}
            />
          </OnStage>
        </section>
      )}
    </NameDialog>
  );
}

export function AddSection({ onAdded, onClose }: AddProps): ReactNode {
  const { layer, product, edit } = useStudio();
  const [language = 'en'] = layer.languages;
  const add = async (formId: string, title: string): Promise<unknown> => {
    const section = { formId, dottedName: '' };
    const { input, words } = firstQuestion;
    const edited = await edit(`Add “${title}”`, [
      {
        op: 'set',
        ...definitionAt(layer, section),
        value: { change: 'QUOTE_DISCLOSURE', inputs: [input] },
      },
      {
        op: 'set',
        ...wordsAt(layer, language, section),
        value: { title, questions: { [input.name]: words } },
      },
      {
        op: 'add',
        file: 'product.json',
        path: ['disclosures'],
        value: { id: formId },
        before: product.journey.at(-1),
      },
    ]);
    if (edited) onAdded(section);
    return edited;
  };
  const taken = Object.keys(layer.documents).flatMap(
    (file) => /^(?:sections|forms)\/(.+)\.json$/.exec(file)?.[1] ?? [],
  );
  return (
    <NameDialog
      title="Add a section"
      action="Add the section"
      wordsLabel="Its title"
      joiner="-"
      onSubmit={add}
      {...{ taken, onClose }}
    />
  );
}
