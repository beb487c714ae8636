import type { ReactNode } from 'react';
import type { FileDifference } from '../../protocol.ts';
import { Badge } from '../shell/controls.tsx';

/** More than this many files start closed. */
const mostOpen = 6;

function Hunk({ lines, newStart }: NonNullable<FileDifference['hunks']>[number]): ReactNode {
  const shown = lines.filter((line) => !line.startsWith('\\'));
  const numberAt = (at: number): number =>
    newStart + shown.slice(0, at).filter((line) => !line.startsWith('-')).length;
  return (
    <pre>
      {shown.map((line, at) => {
        const Line = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'span';
        return (
          <Line key={at} data-line={Line === 'del' ? '' : numberAt(at)}>
            {line}
          </Line>
        );
      })}
    </pre>
  );
}

export function Differences({ files }: { files: FileDifference[] }): ReactNode {
  return files.map(({ file, change, hunks }) => {
    const count = (sign: string): number =>
      (hunks ?? []).flatMap(({ lines }) => lines).filter((line) => line.startsWith(sign)).length;
    return (
      <details key={file} className="pv-card pv-difference" open={files.length <= mostOpen}>
        <summary>
          <code>{file}</code> <Badge>{change}</Badge>
          {hunks && (
            <span className="pv-counts">
              <ins>+{count('+')}</ins> <del>−{count('-')}</del>
            </span>
          )}
        </summary>
        {hunks?.map((hunk) => <Hunk key={hunk.newStart} {...hunk} />) ?? (
          <p className="pv-quiet">
            This is not text, or too much of it has changed to show line by line.
          </p>
        )}
      </details>
    );
  });
}
