import type { ReactNode } from 'react';

export default function WordingView(): ReactNode {
  return (
    <main className="pv-main" tabIndex={-1}>
      <section className="pv-page">
        <h2>Wording</h2>
      </section>
    </main>
  );
}
