// MUI's Dialog would bring its whole styling engine to the first page. These parts have none.
import { ModalManager } from '@mui/material/Modal';
import FocusTrap from '@mui/material/Unstable_TrapFocus';
import {
  useCallback,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';

const manager = new ModalManager();

interface FogProps {
  onClose?: () => void;
  children: ComponentProps<typeof FocusTrap>['children'];
}

/** Covers the page, stops it scrolling, hides it from screen readers, and keeps focus in its child. */
export function Fog({ onClose, children }: FogProps): ReactNode {
  const layer = useRef<Parameters<ModalManager['add']>[0]>(undefined);
  const isOnTop = useCallback(() => !!layer.current && manager.isTopModal(layer.current), []);

  const cover = useCallback((element: HTMLDivElement) => {
    const added = { mount: element, modalRef: element };
    layer.current = added;
    manager.add(added, document.body);
    manager.mount(added, {});
    return () => void manager.remove(added);
  }, []);

  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
    event.stopPropagation();
    onClose?.();
  };

  return createPortal(
    <div ref={cover} role="presentation" className="cf-modal-layer" onKeyDown={closeOnEscape}>
      <div aria-hidden className="cf-fog" onClick={() => onClose?.()} />
      <FocusTrap open isEnabled={isOnTop}>
        {children}
      </FocusTrap>
    </div>,
    document.body,
  );
}
