import { json, jsonLanguage } from '@codemirror/lang-json';
import { linter, lintGutter, type Diagnostic } from '@codemirror/lint';
import CodeMirror, { EditorView } from '@uiw/react-codemirror';
import { printParseErrorCode } from 'jsonc-parser';
import { useMemo, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Finding } from '../../protocol.ts';
import { fileOf } from '../design/forms.ts';
import { Excerpt } from '../inspector/source.tsx';
import { inWords } from '../panels/titles.ts';
import { Badge, Button } from '../shell/controls.tsx';
import { useStudio } from '../studio.ts';
import { completionFor } from './completion.ts';
import { syntaxFaults, useFileText, type FileText } from './use-draft.ts';
import './json.css';

const states: Record<FileText['state'], string> = {
  saved: 'Saved as you type. Ctrl+Space suggests keys.',
  saving: 'Saving…',
  unfinished: 'Kept here, and saved once it is whole JSON.',
  overtaken: 'The file has changed since you began to type.',
};

function diagnose({ state: { doc } }: EditorView, findings: readonly Finding[]): Diagnostic[] {
  const faults = syntaxFaults(doc.toString()).map(({ error, offset, length }): Diagnostic => ({
    from: offset,
    to: offset + length,
    severity: 'error',
    message: inWords(printParseErrorCode(error)),
  }));
  if (faults.length > 0) return faults;
  return findings.map(({ line, column, severity, message }) => {
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return { from: Math.min(from + column - 1, to), to, severity, message };
  });
}

function FileEditor({ file }: { file: string }): ReactNode {
  const { folder, layer } = useStudio();
  const { text, state, type, settle } = useFileText(file);
  const editor = layer.documents[file]?.editor ?? '';
  const findings = useMemo(
    () =>
      folder.findings.filter((each) =>
        each.file.replaceAll('\\', '/').endsWith(`/${layer.id}/${file}`),
      ),
    [folder.findings, layer.id, file],
  );
  const language = useMemo(
    () => [
      json(),
      jsonLanguage.data.of({ autocomplete: completionFor(editor) }),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': file }),
    ],
    [editor, file],
  );
  const extensions = useMemo(
    () => [language, linter((view) => diagnose(view, findings), { delay: 200 })],
    [language, findings],
  );
  const bases = layer.bases.filter(({ id }) => layer.files[file]?.includes(id));
  return (
    <section className="pv-page">
      <div className="pv-row">
        <h2 className="pv-file">
          {layer.id}/{file}
        </h2>
        <p
          className={state === 'saved' ? 'pv-quiet' : 'pv-badge'}
          data-state="warning"
          role="status"
        >
          {states[state]}
        </p>
      </div>
      {state === 'overtaken' && (
        <p className="pv-buttons">
          <Button onClick={() => settle('mine')}>Replace it with my text</Button>
          <Button onClick={() => settle('theirs')}>Drop my text</Button>
        </p>
      )}
      {text !== undefined && (
        <CodeMirror
          className="pv-editor"
          value={text}
          extensions={extensions}
          indentWithTab={false}
          onChange={type}
        />
      )}
      {findings.map(({ line, severity, message }, index) => (
        <p key={index} className="pv-caption">
          <Badge state={severity}>Line {line}</Badge> {message}
        </p>
      ))}
      {bases.map(({ id, path }) => (
        <details key={id} className="pv-more">
          <summary>What it inherits from {id}</summary>
          <Excerpt
            at={{ file: `${path}/${file}`, line: 0, column: 0 }}
            around={Infinity}
            version={folder.version}
          />
        </details>
      ))}
    </section>
  );
}

export default function JsonView(): ReactNode {
  const { layer, session, product } = useStudio();
  const [search, setSearch] = useSearchParams();
  const files = Object.keys(layer.files)
    .filter((file) => file.endsWith('.json'))
    .toSorted();
  const form = typeof session.page === 'object' ? session.page.form : (product.journey[0] ?? '');
  const open = files.find((file) => file === search.get('file')) ?? fileOf(layer, form);
  const list = (isOwn: boolean): ReactNode =>
    files
      .filter((file) => file in layer.versions === isOwn)
      .map((file) => (
        <button
          key={file}
          type="button"
          title={file}
          aria-current={file === open}
          onClick={() => setSearch({ file })}
        >
          <span>{file}</span>
        </button>
      ));
  return (
    <div className="pv-workbench" data-wide>
      <nav className="pv-outline" aria-label="Files">
        <h2>In {layer.id}</h2>
        {list(true)}
        {layer.bases.length > 0 && <h2>Inherited unchanged</h2>}
        {list(false)}
      </nav>
      <main className="pv-main" tabIndex={-1}>
        <FileEditor key={open} file={open} />
      </main>
    </div>
  );
}
