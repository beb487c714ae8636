import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Modal } from '#renderer/react/index.ts';
import { ChatButton } from './chat-button.tsx';

interface SupportModalProps {
  title: string;
  text: string;
  onClose: () => void;
}

/** Says why a change cannot be made online, and offers someone to talk to. */
export function SupportModal({ title, text, onClose }: SupportModalProps): ReactNode {
  const { t } = useTranslation();
  const actions = (
    <>
      <Button onClick={onClose}>{t('adjustment.understood')}</Button>
      <ChatButton />
    </>
  );
  return (
    <Modal open title={title} actions={actions} onClose={onClose}>
      <p>{text}</p>
    </Modal>
  );
}

export function InRenewalModal({ onClose }: Pick<SupportModalProps, 'onClose'>): ReactNode {
  const { t } = useTranslation();
  return (
    <SupportModal
      title={t('adjustment.inRenewal.title')}
      text={t('adjustment.inRenewal.text')}
      onClose={onClose}
    />
  );
}
