import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Link, NavLink } from 'react-router-dom';
import type { FolderState } from '../../protocol.ts';
import { tally } from '../inspector/findings.tsx';
import type { Session } from '../use-session.ts';
import { Failure } from './controls.tsx';
import { Glyph, GlyphButton } from './glyph.tsx';
import { Pickers } from './pickers.tsx';
import type { Editor } from './use-editor.ts';
import { views } from './views.tsx';

function healthOf({ findings, checking }: FolderState): { tone: string; text: string } {
  if (findings.some(({ severity }) => severity === 'error'))
    return { tone: 'bad', text: tally(findings) };
  if (checking) return { tone: 'busy', text: 'Checking…' };
  return findings.length > 0
    ? { tone: 'wary', text: tally(findings) }
    : { tone: 'good', text: 'No findings' };
}

function History({ layer, travel }: Editor): ReactNode {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { ctrlKey, metaKey, shiftKey, key, target } = event;
    // In a box of text, these keys undo the typing.
    const isTyping = target instanceof Element && target.matches(':read-write');
    if (!(ctrlKey || metaKey) || key.toLowerCase() !== 'z' || isTyping) return;
    event.preventDefault();
    travel(shiftKey ? 'redo' : 'undo');
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('keydown', (event) => onKey(event), listening);
    return () => listening.abort();
  }, []);
  return (['undo', 'redo'] as const).map((way) => (
    <GlyphButton
      key={way}
      name={way}
      label={[way === 'undo' ? 'Undo' : 'Redo', layer?.[way]].filter(Boolean).join(': ')}
      disabled={!layer?.[way]}
      onClick={() => travel(way)}
    />
  ));
}

export function Toolbar(props: {
  folder?: FolderState;
  session?: Session;
  editor: Editor;
  connected: boolean;
  failure?: string;
}): ReactNode {
  const { folder, session, editor, connected, failure } = props;
  const { outcome } = editor;
  const health = connected
    ? folder && healthOf(folder)
    : { tone: 'bad', text: 'The studio has stopped' };
  return (
    <header>
      <div className="pv-toolbar">
        <h1>
          Coverform <span>studio</span>
        </h1>
        <nav className="pv-views" aria-label="Views">
          {views.map(({ id, title }) => (
            <NavLink key={id} to={`/${id}`}>
              <Glyph name={id} /> {title}
            </NavLink>
          ))}
        </nav>
        <p className="pv-outcome" role="status">
          {outcome?.refused === false && outcome.text}
        </p>
        <div className="pv-health">
          <History {...editor} />
          <span role="status">
            {health && (
              <Link to="/findings" data-tone={health.tone}>
                {health.text}
              </Link>
            )}
          </span>
        </div>
      </div>
      {folder && session && <Pickers folder={folder} session={session} layer={editor.layer} />}
      <Failure text={failure} />
      {outcome?.refused && (
        <div className="pv-alert pv-row" role="alert">
          {outcome.text}
          <GlyphButton name="remove" label="Dismiss" onClick={editor.dismiss} />
        </div>
      )}
    </header>
  );
}
