import type { ReactNode } from 'react';

export default function ReviewView(): ReactNode {
  return (
    <main className="pv-main" tabIndex={-1}>
      <section className="pv-page">
        <h2>Review</h2>
      </section>
    </main>
  );
}
