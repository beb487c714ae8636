// The sections of the journey, and the pages and questions of the one that is open.
import { useState, type ReactNode } from 'react';
import { pagesOf } from '#renderer/engine/index.ts';
import type { Input } from '#schemas/generated/config.ts';
import type { Inspection } from '../../protocol.ts';
import { within } from '../panels/setting.ts';
import { Removed } from '../panels/subject-head.tsx';
import { inWords } from '../panels/titles.ts';
import { languagesLacking } from '../panels/untranslated.tsx';
import { AddButton, Badge } from '../shell/controls.tsx';
import { Glyph } from '../shell/glyph.tsx';
import { SortableList } from '../shell/sortable-list.tsx';
import { useStudio } from '../studio.ts';
import type { Page } from '../use-session.ts';
import { AddQuestion, AddSection } from './add-question.tsx';
import { childOf, definitionAt, formOf, journeyAt, labelOf, wordsAt, type Named } from './forms.ts';

interface OutlineProps {
  inspection?: Inspection;
  page: Page;
  selected?: Named;
  select: (question: Named) => void;
}

const tools = [
  ['diagram', 'Dependencies'],
  ['gallery', 'Widget gallery'],
] as const;

function SectionBadge({ id, inspection }: { id: string; inspection?: Inspection }): ReactNode {
  const own = inspection?.questions.filter(({ formId }) => formId === id) ?? [];
  const count = own.filter(({ state }) => state === 'invalid' || state === 'unanswered').length;
  if (own[0]?.state === 'hidden') return <Badge>hidden</Badge>;
  if (count === 0) return null;
  return (
    <Badge state={own.some(({ state }) => state === 'invalid') ? 'invalid' : 'unanswered'}>
      {count}
      <span className="visually-hidden"> to answer</span>
    </Badge>
  );
}

function TranslationMark(question: Named): ReactNode {
  const { layer } = useStudio();
  const lacking = languagesLacking(layer, (language) => wordsAt(layer, language, question));
  if (lacking.length === 0) return null;
  const text = `missing in ${lacking.join(' and ')}`;
  return (
    <span className="pv-badge pv-untranslated" data-state="warning" title={`Words are ${text}`}>
      <Glyph name="wording" />
      <span className="visually-hidden">, {text}</span>
    </span>
  );
}

function Questions(props: OutlineProps & { holder: Named; inputs: Input[] }): ReactNode {
  const { holder, inputs, selected, select } = props;
  const { layer, product } = useStudio();
  const { formId } = holder;
  const at = within(definitionAt(layer, holder), 'inputs');
  const pages = holder.dottedName ? [] : pagesOf(formOf(layer, formId));
  const rows = inputs.map((input) => {
    const question = childOf(holder, input.name);
    const title = labelOf(product, question);
    const page = pages.find(({ names }) => names[0] === input.name)?.id;
    return {
      id: input.name,
      title,
      above: page && <p className="pv-outline-page">Page: {inWords(page)}</p>,
      content: (
        <button
          type="button"
          aria-current={selected?.dottedName === question.dottedName}
          onClick={() => select(question)}
        >
          <span>{title}</span>
          <TranslationMark {...question} />
          {input.conditional && (
            <>
              <Glyph name="branch" />
              <span className="visually-hidden">, only sometimes</span>
            </>
          )}
        </button>
      ),
      below: input.inputs && <Questions {...props} holder={question} inputs={input.inputs} />,
    };
  });
  return (
    <div className="pv-outline-branch">
      <SortableList at={at} rows={rows} />
      <Removed at={at} />
    </div>
  );
}

export function Outline(props: OutlineProps): ReactNode {
  const { inspection, page, selected, select } = props;
  const { layer, product, session } = useStudio();
  const [adding, setAdding] = useState<'question' | 'section'>();
  const onClose = (): void => setAdding(undefined);
  const form = (formId: string): ReactNode => {
    const holder = { formId, dottedName: '' };
    const isOpen = selected?.formId === formId;
    return (
      <div key={formId}>
        <button
          type="button"
          className="pv-outline-section"
          aria-expanded={isOpen}
          aria-current={isOpen && !selected.dottedName}
          onClick={() => select(holder)}
        >
          <span>{labelOf(product, holder)}</span> <TranslationMark {...holder} />
          {product.journey.includes(formId) && <SectionBadge id={formId} inspection={inspection} />}
        </button>
        {isOpen && (
          <>
            <Questions {...props} holder={holder} inputs={formOf(layer, formId).inputs} />
            <AddButton text="Add a question" onClick={() => setAdding('question')} />
          </>
        )}
      </div>
    );
  };
  const others = Object.keys(product.wording).filter((id) => !product.journey.includes(id));
  return (
    <nav className="pv-outline" aria-label="Outline">
      <h2>Journey</h2>
      {product.journey.map(form)}
      <Removed at={journeyAt(layer, product.selection.scheme)} />
      <AddButton text="Add a section" onClick={() => setAdding('section')} />
      <h2>Explore</h2>
      {tools.map(([key, label]) => (
        <button
          key={key}
          type="button"
          aria-current={key === page}
          onClick={() => session.open(key)}
        >
          {label}
        </button>
      ))}
      <h2>Other forms</h2>
      {others.map(form)}
      {adding === 'question' && selected && (
        <AddQuestion beside={selected} onAdded={select} onClose={onClose} />
      )}
      {adding === 'section' && <AddSection onAdded={select} onClose={onClose} />}
    </nav>
  );
}
