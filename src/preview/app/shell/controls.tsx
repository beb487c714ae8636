// The small parts that every view is made of.
import type { ComponentProps, ReactNode } from 'react';
import { Glyph } from './glyph.tsx';

export function Button(props: ComponentProps<'button'>): ReactNode {
  return <button type="button" className="pv-button" {...props} />;
}

export function AddButton({ text, onClick }: { text: string; onClick: () => void }): ReactNode {
  return (
    <button type="button" className="pv-add" onClick={onClick}>
      <Glyph name="add" /> {text}
    </button>
  );
}

/** The state gives it its colour. */
export function Badge({ state, children }: { state?: string; children: ReactNode }): ReactNode {
  return (
    <span className="pv-badge" data-state={state}>
      {children}
    </span>
  );
}

/** Why a request failed, if it did. */
export function Failure({ text }: { text?: string }): ReactNode {
  return (
    text && (
      <p className="pv-alert" role="alert">
        {text}
      </p>
    )
  );
}

/** What is wrong with what was typed, if anything is. */
export function Fault({ text }: { text: string | void }): ReactNode {
  return (
    typeof text === 'string' && (
      <p className="pv-fault" role="alert">
        {text}
      </p>
    )
  );
}
