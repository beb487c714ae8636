import { Suspense, useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Fog } from './fog.tsx';
import { Icon } from './icon.tsx';
import '../styles/modal.css';

export interface ModalProps {
  open: boolean;
  title: ReactNode;
  /** Called on the fog, the button and Escape. Without it the modal cannot be dismissed. */
  onClose?: () => void;
  /** Up to 85% of the screen's height, not 66%. */
  tall?: boolean;
  /** Buttons that stay in view while the content scrolls. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** Text with no control in it can be scrolled by keyboard only if it takes focus itself. */
function reachWhenScrolling(content: HTMLDivElement): (() => void) | undefined {
  // jsdom, in which an app may test its forms, lays nothing out.
  if (typeof ResizeObserver === 'undefined') return undefined;
  const observer = new ResizeObserver(() => {
    if (content.scrollHeight > content.clientHeight) content.tabIndex = 0;
  });
  observer.observe(content);
  return () => observer.disconnect();
}

export function Modal({ open, title, onClose, tall, actions, children }: ModalProps): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  if (!open) return null;
  return (
    <Fog onClose={onClose}>
      <div
        role="dialog"
        aria-modal
        aria-labelledby={titleId}
        tabIndex={-1}
        className={tall ? 'cf-modal cf-modal-tall' : 'cf-modal'}
      >
        <div className="cf-modal-header">
          <h2 id={titleId}>{title}</h2>
          {onClose && (
            <button type="button" aria-label={t('form.close')} onClick={() => onClose()}>
              <Icon name="close" />
            </button>
          )}
        </div>
        <div className="cf-modal-content" ref={reachWhenScrolling}>
          {/* A form that is still being fetched must not hide the page behind. */}
          <Suspense>{children}</Suspense>
        </div>
        {actions && <div className="cf-modal-actions">{actions}</div>}
      </div>
    </Fog>
  );
}
