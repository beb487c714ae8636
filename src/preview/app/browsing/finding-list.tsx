import type { ReactNode } from 'react';
import type { Finding } from '../../protocol.ts';
import { SourceLink } from '../inspector/source.tsx';

export function FindingList({ findings }: { findings: readonly Finding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <ul className="pv-card pv-list" aria-label="Findings">
      {findings.map((finding, at) => (
        <li key={at} className="pv-listed-finding">
          <span className="pv-badge" data-state={finding.severity}>
            {finding.severity}
          </span>
          <div>
            <p>{finding.message}</p>
            {finding.file.endsWith('.xlsx') ? (
              <small>Row {finding.line}</small>
            ) : (
              <SourceLink at={finding} />
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
