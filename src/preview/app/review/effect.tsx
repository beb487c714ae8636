// What `coverform diff` says of the changes.
import { useEffect, useState, type ReactNode } from 'react';

import type { Block } from '../../protocol.ts';
import { Bars } from '../browsing/bars.tsx';
import { ask, messageOf } from '../server.ts';

/** For a fall, no change and a rise. */
const colors = ['#15803d', '#8a93a5', '#c2410c'];

/** A text's changes come as [-old-] and {+new+}. */
function Marked({ text }: { text: string }): ReactNode {
  return text.split(/(\[-.*?-\]|\{\+.*?\+\})/).map((piece, at) => {
    const Mark = piece.startsWith('[') ? 'del' : 'ins';
    return at % 2 === 0 ? piece : <Mark key={at}>{piece.slice(2, -2)}</Mark>;
  });
}

function Table({ rows: [header = [], ...rows] }: { rows: string[][] }): ReactNode {
  return (
    <div className="pv-card pv-tabled" tabIndex={0} role="group" aria-label={header.join(', ')}>
      <table className="pv-table">
        <thead>
          <tr>
            {header.map((text, at) =>
              text ? (
                <th key={at} scope="col">
                  {text}
                </th>
              ) : (
                <td key={at} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((text, at) => (
                <td key={at}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Figures(props: {
  figures: { label: string; value: string; tone?: string | false }[];
}): ReactNode {
  return (
    <dl className="pv-figures">
      {props.figures.map(({ label, value, tone }) => (
        <div key={label} className="pv-card" data-tone={tone || undefined}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Piece({ heading, note, figures, table, bars, items = [], isAlert }: Block): ReactNode {
  return (
    <>
      {heading && <h4>{heading}</h4>}
      {note && <p className="pv-quiet">{note}</p>}
      {figures && <Figures figures={figures} />}
      {table && <Table rows={table} />}
      {bars && (
        <Bars
          caption="Customers, by the change in their premium"
          unit="Customers"
          bars={bars.map(({ label, count, way }) => ({
            label,
            value: count,
            color: colors[way + 1],
          }))}
        />
      )}
      {items.length > 0 && (
        <ul className="pv-card pv-list" data-alert={isAlert}>
          {items.map(({ text, details = [] }, at) => (
            <li key={at}>
              {text}
              {details.map((detail, index) => (
                <small key={index}>
                  <Marked text={detail} />
                </small>
              ))}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function Effect(): ReactNode {
  const [{ blocks, failure }, setReply] = useState<{ blocks?: Block[]; failure?: string }>({});
  useEffect(() => {
    // Hanging up ends the work, which takes seconds of a processor.
    const waiting = new AbortController();
    ask<Block[]>('effect', {}, waiting.signal).then(
      (found) => setReply({ blocks: found }),
      (error: unknown) => waiting.signal.aborted || setReply({ failure: messageOf(error) }),
    );
    return () => waiting.abort();
  }, []);
  return (
    <>
      <h3>What it does to customers</h3>
      {!blocks && (
        <p className={failure ? 'pv-alert' : 'pv-card pv-quiet'} role="status">
          {failure ?? 'Pricing sample customers before and after…'}
        </p>
      )}
      {blocks?.map((block, at) => (
        <Piece key={at} {...block} />
      ))}
    </>
  );
}
