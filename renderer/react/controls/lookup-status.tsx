import type { ReactNode } from 'react';
import { useRenderer } from '../renderer-provider.tsx';

interface LookupStatusProps {
  /** Given when the lookup failed. */
  onRetry?: () => void;
  /** For screen readers alone, as others can see it. */
  announcement?: string;
  /** What the person needs to know, and what they can do next. */
  children?: ReactNode;
}

/** What came of a lookup. Always on the page, as a live region that arrives is not announced. */
export function LookupStatus({ onRetry, announcement, children }: LookupStatusProps): ReactNode {
  const { translate } = useRenderer().voice;
  return (
    <div role="status">
      {announcement && <span className="cf-unseen">{announcement}</span>}
      {(onRetry || children) && (
        <p className="cf-notice">
          {onRetry && (
            <>
              <span>{translate('form.lookup.failed')}</span>{' '}
              <LinkButton onClick={onRetry}>{translate('form.lookup.retry')}</LinkButton>{' '}
            </>
          )}
          {children}
        </p>
      )}
    </div>
  );
}

export function LinkButton(props: { onClick: () => void; children: ReactNode }): ReactNode {
  return <button type="button" className="cf-link" {...props} />;
}
