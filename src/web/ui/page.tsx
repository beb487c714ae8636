import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Icon } from './icon.tsx';
import { usePageArrival } from './use-page-arrival.ts';
import './page.css';

export interface PageProps {
  heading: string;
  /** For the browser's tab. The heading unless given. */
  title?: string;
  upperHeader?: string;
  subheading?: string;
  back?: { text: string; to: string };
  /** The main section is at most 584px wide, or 464px when narrow. A wide one fills the site. */
  variant?: 'default' | 'narrow' | 'wide';
  /** Beside the main section on a large screen, and above it on a small one. */
  sidebar?: ReactNode;
  children?: ReactNode;
}

export function Page(props: PageProps): ReactNode {
  const { heading, title = heading, upperHeader, subheading, back, sidebar } = props;
  const headingRef = usePageArrival(title);
  return (
    <div className={`page site-width page-${props.variant ?? 'default'}`}>
      {sidebar && <div className="page-sidebar">{sidebar}</div>}
      <div className="page-main">
        <div className="page-header">
          {back && (
            <Link className="page-back" to={back.to}>
              <Icon name="back" />
              {back.text}
            </Link>
          )}
          {upperHeader && <p className="eyebrow">{upperHeader}</p>}
          <h1 ref={headingRef} tabIndex={-1}>
            {heading}
          </h1>
          {subheading && <p className="page-subheading">{subheading}</p>}
        </div>
        {props.children}
      </div>
    </div>
  );
}
