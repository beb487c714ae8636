import type { ReactNode } from 'react';

/** One labelled control of a question that has several. */
export function Part(props: { id: string; label: string; children: ReactNode }): ReactNode {
  return (
    <div className="cf-part">
      <label htmlFor={props.id}>{props.label}</label>
      {props.children}
    </div>
  );
}
