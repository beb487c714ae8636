import type { ReactNode } from 'react';

export default function RatesView(): ReactNode {
  return (
    <main className="pv-main" tabIndex={-1}>
      <section className="pv-page">
        <h2>Rates</h2>
      </section>
    </main>
  );
}
