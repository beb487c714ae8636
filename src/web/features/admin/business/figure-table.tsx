import type { ReactNode } from 'react';
import { Table, type TableProps } from '#web/ui/lists/table.tsx';

/** It scrolls within its card, so it takes the focus for those without a pointer. */
export function FigureTable({ name, ...table }: TableProps & { name: string }): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <section className="business-table" aria-label={name} tabIndex={0}>
      <Table {...table} />
    </section>
  );
}
