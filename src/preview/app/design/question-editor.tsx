// The panel for whatever is chosen in the outline or the form.
import { useState, type ReactNode } from 'react';
import { inside, placesUnder } from '#config/checks/references/mentions.ts';
import { flatten, formPlace, type Question } from '#renderer/engine/index.ts';
import { definitionOf } from '#renderer/widgets/index.ts';
import { AskerContext, ScopeContext, useVocabulary } from '../conditions/vocabulary.ts';
import { Select } from '../panels/boxes.tsx';
import { schemaNamed, without, type Schema } from '../panels/language.ts';
import { Panel } from '../panels/panel.tsx';
import { valueIn, within } from '../panels/setting.ts';
import { EntryTools, SubjectHead } from '../panels/subject-head.tsx';
import { languageName, titleOf } from '../panels/titles.ts';
import { Untranslated } from '../panels/untranslated.tsx';
import { Button } from '../shell/controls.tsx';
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
import { OptionsEditor } from './options-editor.tsx';
import { questionSchema, wordingSchema } from './question-schema.ts';
import { RenameDialog } from './rename-dialog.tsx';

interface EditorProps {
  question: Question;
  select: (question: Named) => void;
}

function Words(props: { question: Question; schema: Schema; first: string[] }): ReactNode {
  const { question, schema, first } = props;
  const { layer, session, product } = useStudio();
  const { language } = session.selection;
  // What a customer sees now, which may be another language's or a lending section's.
  const shown = product.wording[question.formId]?.questions[question.dottedName] ?? {};
  const placeholders = Object.entries(shown).map(([key, text]) => [
    key,
    { 'ui:placeholder': text },
  ]);
  return (
    <section className="pv-block">
      <h3>Wording in {languageName(language)}</h3>
      <Untranslated
        wordsIn={(each) => wordsAt(layer, each, question)}
        find={question.dottedName ? `questions ${question.dottedName}` : `forms ${question.formId}`}
      />
      <Panel
        at={wordsAt(layer, language, question)}
        title="Wording"
        schema={schema}
        uiSchema={{
          ...Object.fromEntries(placeholders),
          'ui:order': [...first, '*'],
          'ui:more': 'More wording',
          'ui:brief': true,
        }}
      />
    </section>
  );
}

function MoveTo({ question, select }: EditorProps): ReactNode {
  const { layer, product, edit } = useStudio();
  const { questionnaire } = useVocabulary();
  const form = questionnaire.forms.get(question.formId);
  const holders = (
    product.journey.includes(question.formId) || !form ? questionnaire.sections : [form]
  )
    .flatMap(flatten)
    .filter(
      (each) =>
        each.input.inputs &&
        !flatten(question).includes(each) &&
        !each.children.has(question.input.name),
    );
  const move = async (id: unknown): Promise<void> => {
    const holder = holders.find((each) => each.id === id);
    if (!holder) return;
    const to = within(definitionAt(layer, holder), 'inputs');
    const label = `Move “${labelOf(product, question)}” to “${labelOf(product, holder)}”`;
    if (await edit(label, [{ op: 'move', ...definitionAt(layer, question), to }]))
      select(childOf(holder, question.input.name));
  };
  const choices = holders.map((each) => ({
    value: each.id,
    text: labelOf(product, each),
    group: labelOf(product, { ...each, dottedName: '' }),
  }));
  return (
    <Select
      aria-label="Move to"
      none="Move to…"
      value={undefined}
      choices={choices}
      onPick={(id) => void move(id)}
    />
  );
}

function QuestionPanels({ question, select }: EditorProps): ReactNode {
  const { layer, product } = useStudio();
  const [isRenaming, setRenaming] = useState(false);
  const { input } = question;
  const at = definitionAt(layer, question);
  const title = labelOf(product, question);
  const settings = Object.keys(definitionOf(input)?.settings ?? {});
  return (
    <>
      <SubjectHead {...{ title, at }} kind={titleOf(String(input.type))} name={input.name}>
        <Button onClick={() => setRenaming(true)}>Rename</Button>
        <EntryTools {...{ at, title }} onRemoved={() => select(holderOf(question))} />
        <MoveTo {...{ question, select }} />
      </SubjectHead>
      <Words question={question} schema={wordingSchema(input)} first={['label', 'hint']} />
      {(input.type === 'choice' || input.type === 'multiChoice') && (
        <OptionsEditor {...{ question, input }} />
      )}
      <Panel
        {...{ at, title }}
        schema={questionSchema(question)}
        uiSchema={{
          'ui:order': ['conditional', 'validation', 'schema', 'meta', '*'],
          'ui:brief': true,
          conditional: { 'ui:frame': 'headed' },
          validation: { 'ui:order': ['required', '*'], 'ui:more': 'More rules' },
          schema: { 'ui:order': ['minimum', 'maximum', 'minItems', 'maxItems', 'maxLength', '*'] },
          meta: {
            'ui:order': [...settings.slice(0, 2), '*'],
            'ui:more': 'More about presentation',
          },
        }}
      />
      {isRenaming && <RenameDialog {...{ question, select }} onClose={() => setRenaming(false)} />}
    </>
  );
}

function SectionPanels({ question, select }: EditorProps): ReactNode {
  const { layer, product } = useStudio();
  const { formId } = question;
  const at = definitionAt(layer, question);
  const title = labelOf(product, question);
  const isSection = product.journey.includes(formId);
  const entry = within(journeyAt(layer, product.selection.scheme), formId);
  const isListed = valueIn(layer, entry) !== undefined;
  const onRemoved = (): void =>
    select({ formId: product.journey.find((id) => id !== formId) ?? '', dottedName: '' });
  return (
    <>
      <SubjectHead {...{ title, at }} kind={isSection ? 'Section' : 'Form'} name={formId}>
        {isListed && <EntryTools at={entry} {...{ title, onRemoved }} />}
      </SubjectHead>
      <Words
        question={question}
        schema={without(schemaNamed('FormWording'), (key) => key === 'questions')}
        first={['title', 'heading', 'intro']}
      />
      <Panel
        {...{ at, title }}
        schema={without(schemaNamed('Form'), (key) => key === 'id' || key === 'inputs')}
        uiSchema={{
          'ui:order': ['conditional', 'onePerPage', '*'],
          conditional: { 'ui:frame': 'headed' },
        }}
      />
    </>
  );
}

export function QuestionEditor({
  selected,
  select,
}: {
  selected: Named;
  select: EditorProps['select'];
}): ReactNode {
  const form = useVocabulary().questionnaire.forms.get(selected.formId);
  const places = form ? placesUnder(formPlace(form)) : [];
  const place =
    places.find(({ question }) => question.dottedName === selected.dottedName) ?? places[0];
  if (!place) return null;
  const { question, parent } = place;
  const Panels = parent ? QuestionPanels : SectionPanels;
  return (
    <ScopeContext value={parent && inside(parent)}>
      <AskerContext value={question.id}>
        <div className="pv-subject" id="subject" tabIndex={-1}>
          <Panels key={question.id} question={question} select={select} />
        </div>
      </AskerContext>
    </ScopeContext>
  );
}
