import { useState, type ReactNode } from 'react';
import type { Field } from '../../react/field.ts';
import { Button } from '../../react/parts/button.tsx';
import { useRenderer } from '../../react/renderer-provider.tsx';

/** A box with a button that fills it from the clipboard, where the browser can read that. */
export function PasteBox({ field, children }: { field: Field; children: ReactNode }): ReactNode {
  const { translate } = useRenderer().voice;
  const [isBlocked, setBlocked] = useState(false);
  const { clipboard }: { clipboard?: Partial<Clipboard> } = navigator;
  if (!clipboard?.readText) return children;

  async function paste(): Promise<void> {
    try {
      field.onChange((await navigator.clipboard.readText()).trim());
      field.revealErrors(true);
    } catch {
      setBlocked(true);
    }
  }

  return (
    <div className="cf-paste">
      {children}
      <Button variant="secondary" disabled={isBlocked} onClick={() => void paste()}>
        {translate('form.paste')}
      </Button>
      {isBlocked && <p role="alert">{translate('form.pasteBlocked')}</p>}
    </div>
  );
}
