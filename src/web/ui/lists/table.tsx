import type { ReactNode } from 'react';

export interface TableProps {
  className?: string;
  caption?: string;
  headings: string[];
  rows: { key: string; heading: ReactNode; cells: string[] }[];
}

/** Figures, with a heading for each row and each column. */
export function Table({ className, caption, headings, rows }: TableProps): ReactNode {
  return (
    <table className={className}>
      {caption && <caption>{caption}</caption>}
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
  );
}
