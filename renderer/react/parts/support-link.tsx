import type { ReactNode } from 'react';
import { useRenderer } from '../renderer-provider.tsx';

/** Opens in a new tab, so that what has been typed is still there afterwards. */
export function SupportLink(): ReactNode {
  const { voice, supportUrl } = useRenderer();
  return (
    <a className="cf-link" href={supportUrl} target="_blank" rel="noreferrer">
      {voice.translate('form.support')}
    </a>
  );
}
