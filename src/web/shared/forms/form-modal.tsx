import type { ReactNode } from 'react';
import { Modal } from '#renderer/react/index.ts';

interface FormModalProps {
  /** Open unless false. */
  open?: boolean;
  title: string;
  intro?: string;
  onClose: () => void;
  children: ReactNode;
}

/** The frame of any form that is asked in a modal. */
export function FormModal({ open = true, intro, children, ...modal }: FormModalProps): ReactNode {
  return (
    <Modal tall open={open} {...modal}>
      <div className="stack compact-form">
        {intro && <p className="muted">{intro}</p>}
        {children}
      </div>
    </Modal>
  );
}
