import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { Form } from '#renderer/react/index.ts';
import type { Form as FormConfig } from '#schemas/generated/config.ts';
import type { Stage } from '../../protocol.ts';
import { loadStage, type Staged } from '../server.ts';
import { OnStage, type LoadedProduct } from '../staged.tsx';

const noAnswers = {};

function Specimen({
  form: { id, inputs },
  title,
}: {
  form: FormConfig;
  title?: string;
}): ReactNode {
  const [stored, setStored] = useState<string>();
  const [input] = inputs;
  return (
    <article className="pv-card pv-specimen">
      <h3>
        <code>{input?.type}</code>{' '}
        <span className="pv-quiet">
          {title?.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}
        </span>
      </h3>
      <Form
        formId={id}
        answers={noAnswers}
        submitLabel="Try it"
        onSubmit={(data) => setStored(JSON.stringify(data))}
      />
      <div>
        <pre className="pv-code">
          {JSON.stringify(input, null, 2).replace(
            /\[\s+([^[\]{}]*?)\s+\]/g,
            (_, items: string) => `[${items.replace(/,\s+/g, ', ')}]`,
          )}
        </pre>
        <p className="pv-quiet" role="status">
          {stored && (
            <>
              Stored as <code>{stored}</code>
            </>
          )}
        </p>
      </div>
    </article>
  );
}

export function useGallery({ selection }: LoadedProduct): Staged<Stage> | undefined {
  return useSWR({ route: 'gallery', selection }, (key) =>
    loadStage<Stage>(key.route, key.selection),
  ).data;
}

export function Gallery({ product }: { product: LoadedProduct }): ReactNode {
  const stage = useGallery(product);
  return (
    <section className="pv-page" aria-labelledby="gallery">
      <h2 id="gallery">Widget gallery</h2>
      <p className="pv-quiet">
        Every type of question, in this brand’s theme. “Add a question” in the outline offers each
        of them.
      </p>
      {stage && (
        <OnStage stage={stage} product={product}>
          {stage.forms.map((form) => (
            <Specimen key={form.id} form={form} title={stage.wording[form.id]?.title} />
          ))}
        </OnStage>
      )}
    </section>
  );
}
