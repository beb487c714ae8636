import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from './icon.tsx';
import { Modal } from './modal.tsx';
import '../styles/help-link.css';

export interface HelpLinkProps {
  url: string;
  /** The link's text, and the modal's title. */
  label: string;
  newTab?: boolean;
  /** The id of what it helps with, which tells it from other links with the same text. */
  describedBy?: string;
}

/** Follows the page's height as its lines wrap. Another origin's page cannot be measured. */
function fitToPage(frame: HTMLIFrameElement): void {
  const page = frame.contentDocument?.documentElement;
  if (!page || typeof ResizeObserver === 'undefined') return;
  const fit = (): void => {
    frame.style.height = `${Math.ceil(page.getBoundingClientRect().height)}px`;
  };
  // Resizing within the observer's own turn would be reported as a loop.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(page);
  fit();
}

/** A page within a modal. Keys pressed in a frame never reach the modal, so Escape is passed on. */
export function HelpPage(props: { url: string; title: string; onEscape: () => void }): ReactNode {
  const { url, title, onEscape } = props;
  const listen = ({ currentTarget }: SyntheticEvent<HTMLIFrameElement>): void => {
    fitToPage(currentTarget);
    currentTarget.contentDocument?.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') onEscape();
    });
  };
  return <iframe className="cf-help-page" src={url} title={title} onLoad={listen} />;
}

export function HelpLink({ url, label, newTab, describedBy }: HelpLinkProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const shared = { className: 'cf-help-link', 'aria-describedby': describedBy };
  if (newTab) {
    return (
      <a {...shared} href={url} target="_blank" rel="noreferrer">
        <Icon name="help" />
        {t('form.newTab', { label })}
      </a>
    );
  }
  return (
    <>
      <button {...shared} type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="help" />
        {label}
      </button>
      <Modal open={open} title={label} onClose={() => setOpen(false)}>
        <HelpPage url={url} title={label} onEscape={() => setOpen(false)} />
      </Modal>
    </>
  );
}
