import { useState, type ReactNode } from 'react';
import { Form } from '#renderer/react/index.ts';
import { NameDialog } from '../panels/name-dialog.tsx';
import { keysIn, valueIn, within } from '../panels/setting.ts';
import { inWords, titleOf } from '../panels/titles.ts';
import { OnStage } from '../staged.tsx';
import { useStudio } from '../studio.ts';
import {
  childOf,
  definitionAt,
  holderOf,
  journeyAt,
  labelOf,
  wordsAt,
  type Named,
} from './forms.ts';
import { useGallery } from './gallery.tsx';
import { asksForOptions, firstQuestion, startersOf, withOptions, wordingFor } from './starters.ts';

interface AddProps {
  onAdded: (question: Named) => void;
  onClose: () => void;
}

const noAnswers = {};

/** It goes after the question that is open, or last within a section, a group or a loop. */
export function AddQuestion({ beside, onAdded, onClose }: AddProps & { beside: Named }): ReactNode {
  const { layer, product, edit } = useStudio();
  const stage = useGallery(product);
  const [picked, setPicked] = useState<string>();
  const [lines, setLines] = useState('');
  const starters = stage ? startersOf(stage) : [];
  const chosen = starters.find(({ id }) => id === picked) ?? starters[0];
  const needsOptions = chosen && asksForOptions(chosen);
  const starter = needsOptions ? withOptions(chosen, lines) : chosen;

  const read = (named: Named): unknown =>
    valueIn(layer, within(definitionAt(layer, named), 'inputs'));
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
      lacking={needsOptions && !lines.trim() ? 'Type its options, one on each line.' : undefined}
      onSubmit={add}
      {...{ taken, onClose }}
    >
      <div className="pv-kinds" role="radiogroup" aria-label="Kind of question">
        {starters.map(({ id, input, variety }) => (
          <label key={id}>
            <input
              type="radio"
              name="kind"
              checked={id === starter?.id}
              onChange={() => setPicked(id)}
            />
            <span>
              {titleOf(input.type)} {variety && <small>{inWords(variety).toLowerCase()}</small>}
            </span>
          </label>
        ))}
      </div>
      {needsOptions && (
        <label className="pv-field">
          <span className="pv-label">Options, one on each line</span>
          <textarea
            className="pv-input pv-lines"
            value={lines}
            onChange={({ target }) => setLines(target.value)}
          />
        </label>
      )}
      {stage && starter && !needsOptions && starter.id in stage.wording && (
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
        ...journeyAt(layer, product.selection.scheme),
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
