import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DependencyDiagram } from '../inspector/diagram.tsx';
import { Obstacles } from '../inspector/findings.tsx';
import { Inspector } from '../inspector/inspector.tsx';
import { Failure } from '../shell/controls.tsx';
import type { LoadedProduct } from '../staged.tsx';
import { useStudio } from '../studio.ts';
import { pageAt, useInspection } from '../use-inspection.ts';
import type { Page, Session } from '../use-session.ts';
import { FormStage } from './form-stage.tsx';
import type { Named } from './forms.ts';
import { Gallery } from './gallery.tsx';
import { Outline } from './outline.tsx';
import { QuestionEditor } from './question-editor.tsx';
import './design.css';

function pageToShow({ page }: Session, { journey, wording }: LoadedProduct): Page {
  return page && (typeof page === 'string' || page.form in wording)
    ? page
    : { form: journey[0] ?? '' };
}

/** A path has the positions of entries among its names. */
function namedBy(formId: string, path = ''): Named {
  const [form, ...keys] = path.split('.');
  return {
    formId,
    dottedName: form === formId ? keys.filter((key) => !/^\d+$/.test(key)).join('.') : '',
  };
}

export function Workbench(): ReactNode {
  const { folder, session, product } = useStudio();
  const { inspection, failure } = useInspection();
  const [search, setSearch] = useSearchParams();
  const focus = search.get('question') ?? undefined;
  const setFocus = (question?: string): void =>
    setSearch(question ? { question } : {}, { replace: true });
  const page = pageToShow(session, product);
  const selected = typeof page === 'object' ? namedBy(page.form, focus) : undefined;

  const main = useRef<HTMLElement>(null);
  const name = typeof page === 'string' ? page : page.form;
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
  }, [name]);

  const frame = `.pv-stage [data-question="${CSS.escape(selected?.dottedName ?? '')}"]`;
  const wanted = useRef<{ dottedName: string; inForm?: boolean; inPanel?: boolean }>(undefined);
  // A new question is drawn only once the product has been read again.
  useEffect(() => {
    const want = wanted.current;
    if (!want || want.dottedName !== selected?.dottedName) return;
    const isWide = matchMedia('(min-width: 48rem)').matches;
    // The way from the outline to the panel is through the form, where each question takes the panel over.
    if (want.inPanel || (want.inForm && !isWide)) document.getElementById('subject')?.focus();
    const element = document.querySelector(frame);
    if (want.inForm && isWide) element?.scrollIntoView({ block: 'center' });
    wanted.current = element || !isWide ? undefined : { ...want, inPanel: false };
  });
  const select = ({ formId, dottedName }: Named): void => {
    if (formId !== name) session.open({ form: formId });
    const explained = inspection?.questions.find(
      (each) => each.formId === formId && each.dottedName === dottedName,
    );
    const isRepeated = product.environment.questionnaire.forms.get(formId)?.kind === 'loop';
    setFocus((!isRepeated && explained?.path) || [formId, dottedName].filter(Boolean).join('.'));
    const byKeyboard = document.activeElement?.matches('button:focus-visible');
    wanted.current = dottedName ? { dottedName, inForm: true, inPanel: byKeyboard } : undefined;
  };
  const goTo = (path: string): void => {
    session.open(pageAt(path));
    setFocus(path);
  };

  return (
    <div className="pv-workbench" data-wide={typeof page === 'string' || undefined}>
      <Outline {...{ inspection, page, selected, select }} />
      <main ref={main} className="pv-main" tabIndex={-1}>
        <Failure text={failure} />
        <Obstacles folder={folder} />
        {page === 'diagram' && <DependencyDiagram />}
        {page === 'gallery' && <Gallery product={product} />}
        {typeof page === 'object' && (
          <FormStage {...{ page, product, session, inspection }} onFocus={setFocus} />
        )}
        <style>{`${frame} { outline: 2px solid var(--pv-accent); }`}</style>
      </main>
      {typeof page === 'object' && selected && inspection && (
        <Inspector {...{ inspection, product, session, page, focus, setFocus, goTo }}>
          <QuestionEditor {...{ selected, select }} />
        </Inspector>
      )}
    </div>
  );
}
