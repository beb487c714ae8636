import { useState, type ComponentType, type ReactNode } from 'react';
import { ApiError } from '#web/api/client/api-error.ts';
import { useAction } from '#web/shared/messages/use-action.ts';
import type { MenuEntry, MenuPopupProps } from '#web/ui/menu-popup.tsx';
import '#web/ui/menu.css';

interface MenuButtonProps {
  label: string;
  /** Above the entries. */
  header?: ReactNode;
  entries: readonly MenuEntry[];
  children: ReactNode;
}

interface OpenMenu {
  anchor: HTMLElement;
  Popup: ComponentType<MenuPopupProps>;
}

export function MenuButton({ label, header, entries, children }: MenuButtonProps): ReactNode {
  const [menu, setMenu] = useState<OpenMenu>();
  // With React's lazy, a failed load would take down the page and whatever is typed in it.
  const open = useAction(async (anchor: HTMLElement) => {
    const { MenuPopup } = await import('#web/ui/menu-popup.tsx').catch(() => {
      throw new ApiError();
    });
    setMenu({ anchor, Popup: MenuPopup });
  });
  return (
    <>
      <button
        type="button"
        className="menu-button"
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={menu !== undefined}
        onClick={(event) => open.run(event.currentTarget)}
      >
        {children}
      </button>
      {menu && (
        <menu.Popup
          label={label}
          anchor={menu.anchor}
          header={header}
          entries={entries}
          onClose={() => setMenu(undefined)}
        />
      )}
    </>
  );
}
