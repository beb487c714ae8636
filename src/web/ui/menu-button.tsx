import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { MenuEntry } from './menu-popup.tsx';
import './menu.css';

const MenuPopup = lazy(() => import('./menu-popup.tsx'));

interface MenuButtonProps {
  label: string;
  entries: readonly MenuEntry[];
  children: ReactNode;
}

export function MenuButton({ label, entries, children }: MenuButtonProps): ReactNode {
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <button
        type="button"
        className="menu-button"
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {children}
      </button>
      <Suspense>
        {anchor && (
          <MenuPopup
            label={label}
            anchor={anchor}
            entries={entries}
            onClose={() => setAnchor(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
