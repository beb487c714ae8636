import { useMemo, useState, type ReactNode } from 'react';
import { listIn } from '#authoring/editing/paths.ts';
import { valueAt, withValueAt } from '#foundation/data.ts';
import { flatten } from '#renderer/engine/index.ts';
import { Form } from '#renderer/react/index.ts';
import type { Inspection } from '../../protocol.ts';
import { Button } from '../shell/controls.tsx';
import { DraftWatcher } from './draft-watcher.tsx';
import { OnStage, type LoadedProduct } from '../staged.tsx';
import type { Page, Session } from '../use-session.ts';

interface FormStageProps {
  page: Extract<Page, object>;
  product: LoadedProduct;
  session: Session;
  inspection?: Inspection;
  onFocus: (path: string) => void;
}

function LiveForm({ page, product, session, onFocus }: FormStageProps): ReactNode {
  const { form, entry, startAt } = page;
  const { journey, selection } = product;
  // The form holds what is typed into it, and would be confused to be handed that back.
  const [answers] = useState(session.answers);
  const next = journey[journey.indexOf(form) + 1];
  const store = (typed: unknown): void =>
    session.type((old) => ({
      ...old,
      [form]: entry === undefined ? typed : withValueAt(listIn(old[form]), [String(entry)], typed),
    }));
  return (
    <div lang={selection.language}>
      <Form
        {...{ entry, answers, startAt }}
        formId={form}
        submitLabel={product.wording[form]?.submit ?? 'Continue'}
        onSubmit={() => {
          if (next && journey.includes(form)) session.open({ form: next });
        }}
        actions={<DraftWatcher onType={store} onFocus={onFocus} />}
      />
    </div>
  );
}

function Entries({ page: { form, entry }, session }: FormStageProps): ReactNode {
  const entries = listIn(session.answers[form]);
  const change = (next: unknown[], open: number): void => {
    session.replace({ ...session.answers, [form]: next });
    session.open({ form, entry: open });
  };
  return (
    <div className="pv-buttons">
      {entries.map((_, index) => (
        <Button
          key={index}
          aria-pressed={index === entry}
          onClick={() => session.open({ form, entry: index })}
        >
          Entry {index + 1}
        </Button>
      ))}
      <Button onClick={() => change([...entries, {}], entries.length)}>Add an entry</Button>
      {entry !== undefined && (
        <Button onClick={() => change(entries.toSpliced(entry, 1), 0)}>Remove this entry</Button>
      )}
    </div>
  );
}

/** The real form, in the brand's theme. */
export function FormStage(props: FormStageProps): ReactNode {
  const { product, session, inspection } = props;
  const { form } = props.page;
  const question = product.environment.questionnaire.forms.get(form);
  const repeats = question?.kind === 'loop';
  const count = listIn(session.answers[form]).length;
  const entry = repeats && count > 0 ? Math.min(props.page.entry ?? 0, count - 1) : undefined;
  const page = useMemo(() => ({ ...props.page, entry }), [props.page, entry]);
  const isHidden =
    !question || inspection?.questions.find(({ path }) => path === form)?.state === 'hidden';
  const { brand, scheme, example } = session.selection;
  // RJSF does not notice when only the order of the questions changes.
  const order = question && flatten(question).map(({ id }) => id);
  const original = valueAt(
    session.scheme.examples.find(({ name }) => name === example),
    ['example', 'answers', form],
  );
  return (
    <section className="pv-stage" aria-labelledby="form-title">
      <h2 id="form-title" lang={product.selection.language}>
        {product.wording[form]?.title ?? form}
      </h2>
      {isHidden && (
        <p className="pv-quiet">
          This is not shown to {product.selection.role} with these answers. The Why panel says why.
        </p>
      )}
      {!isHidden && repeats && <Entries {...props} page={page} />}
      {!isHidden && (!repeats || entry !== undefined) && (
        <OnStage stage={product} product={product}>
          <LiveForm
            key={JSON.stringify([brand, scheme, form, entry, session.generation, original, order])}
            {...props}
            page={page}
          />
        </OnStage>
      )}
    </section>
  );
}
