import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Badge } from '../shell/controls.tsx';
import './browsing.css';

export interface Choice {
  heading: string;
  to: string;
  name: string;
  /** A count of what is wrong there. */
  faults?: { count: number; what: string };
}

/** A view with a list of things at its side, one of which is open. */
export function SideList(props: {
  label: string;
  choices: Choice[];
  open?: string;
  children: ReactNode;
}): ReactNode {
  const { label, choices, open, children } = props;
  return (
    <div className="pv-browser">
      <nav aria-label={label}>
        {choices.flatMap(({ heading, to, name, faults }, at) => [
          heading !== choices[at - 1]?.heading && <p key={`${to} heading`}>{heading}</p>,
          <Link key={to} to={to} aria-current={to === open ? 'page' : undefined}>
            {name}
            {faults && faults.count > 0 && (
              <Badge state="error">
                {faults.count} {faults.what}
              </Badge>
            )}
          </Link>,
        ])}
      </nav>
      <main className="pv-main" tabIndex={-1}>
        <section className="pv-page">{children}</section>
      </main>
    </div>
  );
}
