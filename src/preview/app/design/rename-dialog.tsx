import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import type { Question } from '#renderer/engine/index.ts';
import type { EditingRoutes, Operation } from '../../protocol.ts';
import { NameDialog } from '../panels/name-dialog.tsx';
import { above, keysIn, valueIn } from '../panels/setting.ts';
import { ask } from '../server.ts';
import { useStudio } from '../studio.ts';
import { childOf, definitionAt, holderOf, labelOf, type Named } from './forms.ts';

/** Which files a rename will rewrite, since one in a base reaches into every brand. */
function Reach({ operation }: { operation: Operation }): ReactNode {
  const { layer } = useStudio();
  // Asked once: the rename itself moves the folder on while this is still open.
  const [asked] = useState({ layer: layer.id, operations: [operation], asOf: layer.asOf });
  const { data: files } = useSWR(asked, (body) =>
    ask<EditingRoutes['reach']['reply']>('reach', body),
  );
  return (
    <>
      <p className="pv-quiet">
        Conditions, wording and examples follow, and stored answers are kept.
      </p>
      {files && (
        <section className="pv-block pv-reach">
          <h3>{files.length === 1 ? '1 file' : `${files.length} files`} will change</h3>
          <ul className="pv-file">
            {files.toSorted().map((file) => (
              <li key={file}>{file}</li>
            ))}
          </ul>
        </section>
      )}
    </>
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
      {/* The files are the same whatever the new name is. */}
      <Reach operation={renaming(`${old}Renamed`)} />
    </NameDialog>
  );
}
