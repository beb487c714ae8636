import type { ReactNode } from 'react';
import type { Field } from '../../react/field.ts';
import { Icon } from '../../react/parts/icon.tsx';
import { own, type WidgetComponent } from '../components.ts';

/** The frame around it draws the box, and puts any hint and help link inside. */
function NoticeControl({ id, input, wording }: Field): ReactNode {
  return (
    <p className="cf-notice-text" id={`${id}-label`} role="note" data-tone={input.meta?.tone}>
      <Icon name={input.meta?.tone === 'warning' ? 'alert' : 'info'} />
      {wording.label}
    </p>
  );
}

export const component: WidgetComponent = { Control: NoticeControl, caption: own };
