import { useMemo, useState, type ReactNode } from 'react';
import type { Finding, RateGrid } from '../../protocol.ts';
import { usePage } from '../browsing/paging.tsx';
import { Badge, Button } from '../shell/controls.tsx';

type Cell = RateGrid['columns'][number]['cells'][number] | undefined;

const pageSize = 100;

export const cellText = (cell: Cell): string =>
  typeof cell === 'boolean' ? (cell ? 'Yes' : 'No') : String(cell ?? '');

export function Grid(props: { name: string; grid: RateGrid; findings: Finding[] }): ReactNode {
  const { name, grid, findings } = props;
  const { lines, columns } = grid;
  const [typed, setTyped] = useState('');
  const [onlyFaulty, setOnlyFaulty] = useState(false);
  const search = typed.trim().toLowerCase();
  const matching = useMemo(
    () =>
      [...lines.keys()].filter(
        (row) =>
          !search ||
          columns.some(({ cells }) => cellText(cells[row]).toLowerCase().includes(search)),
      ),
    [lines, columns, search],
  );
  const faults = new Map(findings.map(({ line, message }) => [line, message]));
  const rows =
    onlyFaulty && faults.size > 0
      ? matching.filter((row) => faults.has(lines[row] ?? 0))
      : matching;
  const { shown, pager } = usePage(rows, pageSize, search);
  if (columns.length === 0) return null;
  return (
    <>
      {lines.length > pageSize && (
        <div className="pv-row">
          <input
            type="search"
            className="pv-input pv-search"
            aria-label="Find rows"
            placeholder="Find rows"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          {faults.size > 0 && (
            <Button aria-pressed={onlyFaulty} onClick={() => setOnlyFaulty(!onlyFaulty)}>
              Only rows with findings
            </Button>
          )}
          {pager}
        </div>
      )}
      <section
        className="pv-card pv-tabled pv-grid"
        tabIndex={0}
        aria-label={`The rows of ${name}`}
      >
        <table className="pv-table">
          <thead>
            <tr>
              <th scope="col">Row</th>
              {columns.map(({ heading, role }) => (
                <th key={heading} scope="col" data-role={role}>
                  {heading}
                  {role === 'unread' && ' (not read)'}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => {
              const fault = faults.get(lines[row] ?? 0);
              return (
                <tr key={row} data-faulty={fault && true} title={fault}>
                  <th scope="row">
                    {lines[row]} {fault && <Badge state="error">finding</Badge>}
                  </th>
                  {columns.map(({ heading, role, cells }) => (
                    <td key={heading} data-role={role}>
                      {cells[row] === null ? (
                        <span className="pv-quiet">any</span>
                      ) : (
                        cellText(cells[row])
                      )}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
    </>
  );
}
