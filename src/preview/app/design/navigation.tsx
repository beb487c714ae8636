import type { ReactNode } from 'react';
import type { Inspection } from '../../protocol.ts';
import type { LoadedProduct } from '../staged.tsx';
import type { Page, Session } from '../use-session.ts';

interface NavigationProps {
  product: LoadedProduct;
  inspection?: Inspection;
  page: Page;
  session: Session;
}

const tools = [
  ['diagram', 'Dependencies'],
  ['gallery', 'Widget gallery'],
] as const;

function SectionBadge({ id, inspection }: { id: string; inspection?: Inspection }): ReactNode {
  const own = inspection?.questions.filter(({ formId }) => formId === id) ?? [];
  const count = own.filter(({ state }) => state === 'invalid' || state === 'unanswered').length;
  if (own[0]?.state === 'hidden') return <span className="pv-badge">hidden</span>;
  if (count === 0) return null;
  return (
    <span
      className="pv-badge"
      data-state={own.some(({ state }) => state === 'invalid') ? 'invalid' : 'unanswered'}
    >
      {count}
      <span className="visually-hidden"> to answer</span>
    </span>
  );
}

export function Navigation({ product, inspection, page, session }: NavigationProps): ReactNode {
  const current = typeof page === 'string' ? page : `form ${page.form}`;
  const item = (key: string, target: Page, content: ReactNode): ReactNode => (
    <button
      key={key}
      type="button"
      aria-current={key === current && 'page'}
      onClick={() => session.open(target)}
    >
      {content}
    </button>
  );
  const others = Object.keys(product.wording).filter((id) => !product.journey.includes(id));
  return (
    <nav className="pv-navigation" aria-label="Pages">
      <h2>Journey</h2>
      {product.journey.map((id) =>
        item(
          `form ${id}`,
          { form: id },
          <>
            {id} <SectionBadge id={id} inspection={inspection} />
          </>,
        ),
      )}
      <h2>Product</h2>
      {tools.map(([key, label]) => item(key, key, label))}
      <h2>Other forms</h2>
      {others.map((id) => item(`form ${id}`, { form: id }, id))}
    </nav>
  );
}
