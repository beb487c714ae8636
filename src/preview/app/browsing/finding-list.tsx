import type { ReactNode } from 'react';
import type { Finding } from '../../protocol.ts';
import { SourceLink } from '../inspector/source.tsx';
import { Badge } from '../shell/controls.tsx';
import { usePage } from './paging.tsx';

export function FindingList({ findings }: { findings: readonly Finding[] }): ReactNode {
  const { shown, pager } = usePage(findings, 5, '');
  if (findings.length === 0) return null;
  return (
    <>
      <ul className="pv-card pv-list" aria-label="Findings">
        {shown.map((finding, at) => (
          <li key={at} className="pv-listed-finding">
            <Badge state={finding.severity}>{finding.severity}</Badge>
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
      {pager}
    </>
  );
}
