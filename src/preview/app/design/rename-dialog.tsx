import { useEffect, useId, useState, type ReactNode } from 'react';
import type { Question } from '#renderer/engine/index.ts';
import type { EditingRoutes, Operation } from '../../protocol.ts';
import { NameDialog } from '../panels/name-dialog.tsx';
import { above, keysIn, valueIn } from '../panels/setting.ts';
import { ask, messageOf } from '../server.ts';
import { Fault } from '../shell/controls.tsx';
import { useStudio } from '../studio.ts';
import { childOf, definitionAt, holderOf, labelOf, type Named } from './forms.ts';

type Rehearsed = EditingRoutes['rehearse']['reply'];

/** What the name that is typed would do, since a rename in a base reaches into every brand. */
function Reach({ operation, busy }: { operation: Operation; busy: boolean }): ReactNode {
  const { layer } = useStudio();
  const id = useId();
  const [{ changed, refusal }, setReply] = useState<Rehearsed>({});
  // As text, so that it is the same from one drawing to the next.
  const work = JSON.stringify({ layer: layer.id, operations: [operation] });
  // No reply is kept for a name typed again: it may have been cut short, and the server holds only the last.
  useEffect(() => {
    // The rename itself moves the folder on while this is still open, and that is no reason to ask again.
    if (busy) return undefined;
    const waiting = new AbortController();
    ask<Rehearsed>('rehearse', JSON.parse(work), waiting.signal).then(
      setReply,
      (error: unknown) => waiting.signal.aborted || setReply({ refusal: messageOf(error) }),
    );
    return () => waiting.abort();
  }, [work, layer.asOf, busy]);
  return (
    <section className="pv-block pv-reach">
      <h3 id={id}>Files to be rewritten{changed && `: ${changed.length}`}</h3>
      <div role="group" tabIndex={0} aria-labelledby={id}>
        <Fault text={refusal} />
        <ul className="pv-file">
          {changed?.toSorted().map((file) => (
            <li key={file}>{file}</li>
          ))}
        </ul>
      </div>
    </section>
  );
}

export function RenameDialog(props: {
  question: Question;
  select: (question: Named) => void;
  onClose: () => void;
}): ReactNode {
  const { question, select, onClose } = props;
  const { layer, product, edit } = useStudio();
  const at = definitionAt(layer, question);
  const old = question.input.name;
  const renaming = (name: string): Operation => ({ op: 'rename', ...at, name });
  const rename = async (name: string): Promise<unknown> => {
    const edited = await edit(`Rename ${old} to ${name}`, [renaming(name)]);
    if (edited) select(childOf(holderOf(question), name));
    return edited;
  };
  return (
    <NameDialog
      title={`Rename “${labelOf(product, question)}”`}
      action="Rename"
      name={old}
      taken={keysIn(valueIn(layer, above(at)))}
      onSubmit={rename}
      onClose={onClose}
    >
      {(name, busy) => (
        <>
          <p className="pv-quiet">
            Conditions, wording and examples follow, and stored answers are kept.
          </p>
          {/* Until there is a new name, any will do to find the files. */}
          <Reach operation={renaming(name && name !== old ? name : `${old}Renamed`)} busy={busy} />
        </>
      )}
    </NameDialog>
  );
}
