import ListSubheader from '@mui/material/ListSubheader';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Icon, type IconName } from './icon.tsx';
import { linkTo } from './link-to.ts';
import { MuiTheme } from './mui-theme.tsx';

export type MenuEntry = { text: string; icon: IconName } & (
  { href: string } | { onSelect: () => void }
);

export interface MenuPopupProps {
  label: string;
  anchor: HTMLElement;
  header?: ReactNode;
  entries: readonly MenuEntry[];
  onClose: () => void;
}

export function MenuPopup({ label, anchor, header, entries, onClose }: MenuPopupProps): ReactNode {
  return (
    <MuiTheme>
      <Menu
        open
        // An error's modal may open over it, and must be able to take focus.
        disableEnforceFocus
        className="menu-popup"
        anchorEl={anchor}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
        transitionDuration={120}
        slotProps={{
          paper: { role: 'dialog', 'aria-label': label },
          list: { component: 'div', 'aria-label': label },
        }}
        onClose={onClose}
      >
        {header && (
          <ListSubheader component="div" disableSticky disableGutters>
            {header}
          </ListSubheader>
        )}
        {entries.map((entry) => (
          <MenuItem
            key={entry.text}
            {...('href' in entry
              ? { component: Link, ...linkTo(entry.href) }
              : { component: 'div' })}
            onClick={() => {
              onClose();
              if ('onSelect' in entry) entry.onSelect();
            }}
          >
            <Icon name={entry.icon} />
            {entry.text}
          </MenuItem>
        ))}
      </Menu>
    </MuiTheme>
  );
}
