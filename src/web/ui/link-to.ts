import type { LinkProps } from 'react-router-dom';

/** A configured address is a path of this site, or another site, which opens in a new tab. */
export function linkTo(href: string): Pick<LinkProps, 'to' | 'target' | 'rel'> {
  return href.startsWith('/') ? { to: href } : { to: href, target: '_blank', rel: 'noreferrer' };
}
