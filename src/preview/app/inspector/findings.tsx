import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Finding, FolderState } from '../../protocol.ts';
import { Badge } from '../shell/controls.tsx';
import { Excerpt, SourceLink } from './source.tsx';

/** Each is a request for its file, and the first are the ones being mended. */
const mostExcerpts = 20;
const mostObstacles = 2;

export function tally(findings: readonly Finding[]): string {
  return ['error', 'warning']
    .map((word) => ({ word, count: findings.filter(({ severity }) => severity === word).length }))
    .filter(({ count }) => count > 0)
    .map(({ word, count }) => `${count} ${word}${count === 1 ? '' : 's'}`)
    .join(', ');
}

function summaryOf({ broken, checking, findings }: FolderState): string {
  if (broken) return 'Mend the errors and save. The form comes back with your answers.';
  if (checking) return 'The files can be read. The full check is running.';
  return findings.length > 0
    ? 'This is what “coverform check” reports.'
    : 'Every check passes, and every example gives what it expects.';
}

export function Findings({ folder }: { folder: FolderState }): ReactNode {
  const { findings } = folder;
  return (
    <section className="pv-page" aria-labelledby="findings">
      <h2 id="findings">{tally(findings) || 'Findings'}</h2>
      <p className="pv-quiet">{summaryOf(folder)}</p>
      {findings.map((finding, index) => (
        <article key={index} className="pv-card pv-finding" data-severity={finding.severity}>
          <h3>{finding.message}</h3>
          <p className="pv-row">
            <SourceLink at={finding} />
            <Badge state={finding.severity}>
              {finding.severity}: {finding.rule}
            </Badge>
          </p>
          {index < mostExcerpts && /\.(json|csv|html|liquid)$/.test(finding.file) && (
            <Excerpt at={finding} around={2} version={findings} />
          )}
        </article>
      ))}
    </section>
  );
}

/** The errors that keep the product from loading, above a view that goes on showing the last that did. */
export function Obstacles({ folder: { broken, findings } }: { folder: FolderState }): ReactNode {
  const errors = findings.filter(({ severity }) => severity === 'error');
  return (
    broken && (
      <section className="pv-obstacles" aria-label="Errors">
        <h2>Saved, but the form and the price wait until this is mended</h2>
        {errors.slice(0, mostObstacles).map((finding, index) => (
          <article key={index}>
            <p>{finding.message}</p>
            <SourceLink at={finding} />
          </article>
        ))}
        {errors.length > mostObstacles && (
          <Link to="/findings">See all {errors.length} errors</Link>
        )}
      </section>
    )
  );
}
