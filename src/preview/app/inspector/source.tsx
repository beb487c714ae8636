// Showing the author the line of configuration behind something.
import { createContext, use, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { Modal } from '#renderer/react/index.ts';
import type { Position } from '../../protocol.ts';
import { ask, messageOf } from '../server.ts';
import { Button } from '../shell/controls.tsx';

/** The folder being previewed, which paths are given from. */
export const FolderContext = createContext('');

export function Excerpt({
  at,
  around,
  version,
}: {
  at: Position;
  around: number;
  version?: unknown;
}): ReactNode {
  const { data, error } = useSWR(
    { file: at.file, version },
    ({ file }) => ask<string[]>('source', { file }),
    {
      revalidateOnMount: true,
      dedupingInterval: 0,
    },
  );
  if (!data) return error ? <p className="pv-quiet">{messageOf(error)}</p> : null;
  const first = Math.max(1, at.line - around);
  return (
    <pre className="pv-code">
      {data.slice(first - 1, at.line + around).map((text, index) => (
        <span
          key={index}
          data-line={first + index}
          data-marked={first + index === at.line || undefined}
        >
          {text}
        </span>
      ))}
    </pre>
  );
}

export function SourceLink({ at, children }: { at: Position; children?: ReactNode }): ReactNode {
  const folder = use(FolderContext);
  const [open, setOpen] = useState(false);
  const path = at.file.startsWith(folder)
    ? at.file.slice(folder.length + 1)
    : at.file.replace(/^.*product-config./, '');
  const where = `${path || folder}:${at.line}`;
  const editorUrl = `vscode://file/${encodeURI(at.file.replace(/^\//, '').replaceAll('\\', '/'))}:${at.line}:${at.column}`;
  return (
    <>
      <button
        type="button"
        className={children ? 'pv-link' : 'pv-source'}
        title={where}
        onClick={() => setOpen(true)}
      >
        {children ?? where}
      </button>
      {open && (
        <Modal
          open
          tall
          title={<span className="pv-file">{where}</span>}
          onClose={() => setOpen(false)}
        >
          <Excerpt at={at} around={7} />
          <p className="pv-buttons">
            <a className="pv-button" href={editorUrl}>
              Open in VS Code
            </a>
            <Button onClick={() => void navigator.clipboard.writeText(at.file)}>
              Copy the path
            </Button>
          </p>
        </Modal>
      )}
    </>
  );
}
