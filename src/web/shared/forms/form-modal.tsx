import type { ReactNode } from 'react';
import {
  Form,
  Modal,
  RendererProvider,
  type FormProps,
  type Renderer,
} from '#renderer/react/index.ts';

interface FormModalProps extends FormProps {
  title: string;
  intro?: string;
  renderer: Renderer;
  onClose: () => void;
}

export function FormModal({ title, intro, renderer, onClose, ...form }: FormModalProps): ReactNode {
  return (
    <Modal open tall title={title} onClose={onClose}>
      <div className="stack compact-form">
        {intro && <p className="muted">{intro}</p>}
        <RendererProvider {...renderer}>
          <Form {...form} />
        </RendererProvider>
      </div>
    </Modal>
  );
}
