import type { ReactNode } from 'react';
import { Button, Modal } from '#renderer/react/index.ts';

interface ConfirmModalProps {
  title: string;
  text: string;
  confirmLabel: string;
  cancelLabel: string;
  pending: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before something is destroyed. */
export function ConfirmModal(props: ConfirmModalProps): ReactNode {
  const { title, text, confirmLabel, cancelLabel, pending, onConfirm, onClose } = props;
  const actions = (
    <>
      <Button variant="destructive" loading={pending} onClick={onConfirm}>
        {confirmLabel}
      </Button>
      <Button variant="text" onClick={onClose}>
        {cancelLabel}
      </Button>
    </>
  );
  return (
    <Modal open title={title} actions={actions} onClose={onClose}>
      <p>{text}</p>
    </Modal>
  );
}
