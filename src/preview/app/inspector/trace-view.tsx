import type { ReactNode } from 'react';
import { Icon } from '#web/ui/icon.tsx';
import type { Trace } from '../../protocol.ts';
import { SourceLink } from './source.tsx';

/** A condition, part by part, with the value that each test met. */
export function TraceView({
  trace,
  goTo,
}: {
  trace: Trace;
  goTo: (path: string) => void;
}): ReactNode {
  const { text, heading = text, holds, actual, path, definedAt, parts } = trace;
  return (
    <div className="pv-trace" data-holds={holds}>
      <Icon name={holds ? 'check' : 'cross'} />
      <div>
        <span className="visually-hidden">{holds ? 'Holds: ' : 'Does not hold: '}</span>
        {heading}
        {actual !== undefined && (
          <span className="pv-actual">
            {' '}
            It is <b>{actual}</b>.{' '}
            {path && (
              <button type="button" className="pv-link" onClick={() => goTo(path)}>
                Go there
              </button>
            )}
            {definedAt && <SourceLink at={definedAt}>See the fact</SourceLink>}
          </span>
        )}
        {parts?.map((part, index) => (
          <TraceView key={index} trace={part} goTo={goTo} />
        ))}
      </div>
    </div>
  );
}
