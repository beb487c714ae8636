import { useEffect, useRef, type ReactNode } from 'react';
import { frameId } from '#renderer/react/index.ts';
import type { Explanation } from '../../protocol.ts';
import { Badge } from '../shell/controls.tsx';
import type { InspectorProps } from './inspector.tsx';
import { SourceLink } from './source.tsx';
import { TraceView } from './trace-view.tsx';

const badges: Record<Explanation['state'], string> = {
  hidden: 'hidden',
  readOnly: 'read-only',
  invalid: 'invalid',
  unanswered: 'needed',
  fine: '',
};

/** With the panel stacked under the form, this would pull the page away from what is in use. */
function bringIntoView(element: Element | null, block: ScrollLogicalPosition): void {
  if (matchMedia('(min-width: 48rem)').matches) element?.scrollIntoView({ block });
}

function Why({
  question,
  goTo,
}: {
  question: Explanation;
  goTo: (path: string) => void;
}): ReactNode {
  const { reasons, declaredAt, wordedAt, type } = question;
  return (
    <div className="pv-why">
      {reasons.length === 0 && <p className="pv-quiet">No condition of its own holds it back.</p>}
      {reasons.map(({ text, trace, at }) => (
        <div key={text} className="pv-reason">
          <p>{text}</p>
          {trace && <TraceView trace={trace} goTo={goTo} />}
          <SourceLink at={at} />
        </div>
      ))}
      <p className="pv-quiet">
        Type: {type} · <SourceLink at={declaredAt}>Its definition</SourceLink>
        {wordedAt && (
          <>
            {' '}
            · <SourceLink at={wordedAt}>Its wording</SourceLink>
          </>
        )}
      </p>
    </div>
  );
}

/** Every question of the page, shown or not. The one that has the focus is explained. */
export function QuestionsPanel({
  inspection,
  page,
  focus,
  setFocus,
  goTo,
}: Omit<InspectorProps, 'product' | 'session'>): ReactNode {
  const opened = useRef<HTMLLIElement>(null);
  const [form, ...inside] = inspection.questions.filter(({ formId }) => formId === page.form);
  const isRepeated = form?.type === 'loop';
  const prefix = isRepeated ? `${page.form}.${page.entry ?? 0}.` : `${page.form}.`;
  const isHidden = form?.state === 'hidden';
  const questions = [
    ...(form ? [form] : []),
    ...inside.filter(({ path }) => !isHidden && path.startsWith(prefix)),
  ];
  const explained = isHidden ? form.path : focus;

  useEffect(() => bringIntoView(opened.current, 'nearest'), [focus, inspection]);
  const toggle = (path: string): void => {
    setFocus(path === focus ? undefined : path);
    bringIntoView(document.getElementById(frameId({ path })), 'center');
  };

  return (
    <ul className="plain-list pv-questions">
      {questions.map((question) => {
        const { path, dottedName, label, state } = question;
        const isOpen = path === explained;
        return (
          <li
            key={path}
            ref={isOpen ? opened : undefined}
            data-state={state}
            data-open={isOpen || undefined}
          >
            <button type="button" aria-expanded={isOpen} onClick={() => toggle(path)}>
              <span>
                <code>
                  {dottedName
                    ? path
                        .slice(prefix.length)
                        .replace(/\.(\d+)\./g, (_, at) => ` ${Number(at) + 1} › `)
                    : path}
                </code>
                <small>{label}</small>
              </span>
              {badges[state] && <Badge state={state}>{badges[state]}</Badge>}
            </button>
            {isOpen && <Why question={question} goTo={goTo} />}
          </li>
        );
      })}
    </ul>
  );
}
