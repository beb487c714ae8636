import type { ReactNode } from 'react';
import type { Field } from '../../react/field.ts';
import { useRenderer } from '../../react/renderer-provider.tsx';
import { label, type WidgetComponent } from '../components.ts';
import { workedOut } from './definition.ts';

/** An output is a live region, so a screen reader says each new value. */
function WorkedOutControl({ id, input, wording, value, describedBy }: Field): ReactNode {
  const { voice } = useRenderer();
  return (
    <output className="cf-worked-out" id={id} aria-describedby={describedBy}>
      {value === undefined ? (
        <small>{voice.translate('form.notWorkedOut')}</small>
      ) : (
        workedOut.summarise(value, { ...voice, input, wording })
      )}
    </output>
  );
}

export const component: WidgetComponent = { Control: WorkedOutControl, caption: label };
