import type { ReactNode } from 'react';

interface FigureTableProps {
  name: string;
  headings: string[];
  rows: { key: string; heading: ReactNode; cells: string[] }[];
}

/** It scrolls within its card, so it takes the focus for those without a pointer. */
export function FigureTable({ name, headings, rows }: FigureTableProps): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex
    <section className="business-table" aria-label={name} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, heading, cells }) => (
            <tr key={key}>
              <th scope="row">{heading}</th>
              {cells.map((cell, column) => (
                <td key={headings[column + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
