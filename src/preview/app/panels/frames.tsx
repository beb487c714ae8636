// What RJSF draws around each setting, and around each group of them.
import type { FieldTemplateProps, ObjectFieldTemplateProps } from '@rjsf/utils';
import { useState, type ReactNode } from 'react';
import { valueUnder } from '#foundation/data.ts';
import { Origin } from './origin.tsx';
import { useSetting } from './setting.ts';
import { hintOf } from './titles.ts';

/** `box` has one control and `group` several. `headed` is a group set out as a section, `hinted` has only its hint, and `bare` nothing. */
export type Frame = 'box' | 'tick' | 'group' | 'headed' | 'section' | 'hinted' | 'bare';

export function FieldTemplate({ id, schema, uiSchema, children }: FieldTemplateProps): ReactNode {
  const { title, at } = useSetting();
  const frame: Frame = uiSchema?.['ui:frame'];
  if (frame === 'bare') return children;
  if (frame === 'hinted') {
    return (
      <div className="pv-field">
        {schema.$id !== 'Condition' && <small>{hintOf(schema)}</small>}
        {children}
      </div>
    );
  }
  const isGroup = frame !== 'box' && frame !== 'tick';
  const Label = isGroup ? 'span' : 'label';
  const hint = frame !== 'section' && frame !== 'headed' && hintOf(schema);
  return (
    <div
      className="pv-field"
      data-frame={frame}
      tabIndex={-1}
      {...(isGroup && { role: 'group', 'aria-labelledby': `${id}-label` })}
    >
      <div className="pv-caption">
        {frame === 'tick' && children}
        <Label className="pv-label" id={`${id}-label`} {...(!isGroup && { htmlFor: id })}>
          {title}
        </Label>
        {at && frame !== 'section' && <Origin at={at} title={title} />}
      </div>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
      {frame !== 'tick' && children}
    </div>
  );
}

/** What is in `ui:order` is in sight, and so, unless `ui:brief`, is what is needed or set. The rest is a click away. */
export function ObjectFieldTemplate(props: ObjectFieldTemplateProps): ReactNode {
  const { properties, schema, uiSchema } = props;
  const { value } = useSetting();
  const inOrder: string[] = uiSchema?.['ui:order'] ?? [];
  const isRare = (name: string): boolean =>
    !inOrder.includes(name) &&
    (uiSchema?.['ui:brief'] ||
      (!schema.required?.includes(name) && valueUnder(value, name) === undefined));
  // Decided once, so that a setting does not jump away while it is typed in.
  const [rare] = useState(() => properties.map(({ name }) => name).filter(isRare));
  const [open, setOpen] = useState(false);
  const folded = rare.length > 1 ? rare : [];
  const contents = (isFolded: boolean): ReactNode[] =>
    properties
      .filter(({ name }) => folded.includes(name) === isFolded)
      .map(({ content }) => content);
  return (
    <div className="pv-settings">
      {contents(false)}
      {folded.length > 0 && (
        <details className="pv-more" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{uiSchema?.['ui:more'] ?? 'More settings'}</summary>
          {open && <div className="pv-settings">{contents(true)}</div>}
        </details>
      )}
    </div>
  );
}
