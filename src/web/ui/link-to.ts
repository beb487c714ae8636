/** A configured address is a path of this site, or another site, which opens in a new tab. */
export function linkTo(href: string): { to: string; target?: string; rel?: string } {
  return href.startsWith('/') ? { to: href } : { to: href, target: '_blank', rel: 'noreferrer' };
}

export const telHref = (phone: string): string => `tel:${phone.replace(/[^\d+]/g, '')}`;
