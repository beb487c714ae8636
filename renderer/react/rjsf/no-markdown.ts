import type { ReactNode } from 'react';

/** The build puts this in place of markdown-to-jsx, which RJSF imports and no form here uses. */
export function Markdown({ children }: { children: ReactNode }): ReactNode {
  return children;
}
