import { useState, type ReactNode } from 'react';
import type { Answers } from '#schemas/generated/config.ts';
import type { Inspection } from '../../protocol.ts';
import { ask, messageOf } from '../server.ts';
import { Button } from '../shell/controls.tsx';
import type { LoadedProduct } from '../staged.tsx';
import type { Page, Session } from '../use-session.ts';
import { headlineOf, PricePanel } from './price-panel.tsx';
import { QuestionsPanel } from './questions-panel.tsx';
import { SaveExample } from './save-example.tsx';

export interface InspectorProps {
  inspection: Inspection;
  product: LoadedProduct;
  session: Session;
  page: Extract<Page, object>;
  /** The path of the question being explained. */
  focus?: string;
  setFocus: (path: string | undefined) => void;
  goTo: (path: string) => void;
}

export function Inspector(props: InspectorProps & { children: ReactNode }): ReactNode {
  const { inspection, product, session } = props;
  const [panel, setPanel] = useState('Edit');
  const [failure, setFailure] = useState<string>();
  const fillIn = (): void =>
    void ask<Answers>('fill', { selection: session.selection, answers: session.answers }).then(
      (answers) => session.replace(answers),
      (error: unknown) => setFailure(messageOf(error)),
    );
  const tab = (name: string, extra?: string): ReactNode => (
    <button type="button" aria-pressed={panel === name} onClick={() => setPanel(name)}>
      {name} {extra && <strong data-status={inspection.result.status}>{extra}</strong>}
    </button>
  );
  return (
    <aside className="pv-inspector" aria-label="Inspector">
      <div className="pv-tabs">
        {tab('Edit')}
        {tab('Why')}
        {tab('Price', headlineOf(inspection, product))}
      </div>
      <div className="pv-panel" key={panel === 'Edit' ? props.focus : panel}>
        {panel === 'Edit' && props.children}
        {panel === 'Why' && <QuestionsPanel {...props} />}
        {panel === 'Price' && <PricePanel {...props} />}
      </div>
      <div className="pv-buttons pv-foot" hidden={panel === 'Edit'}>
        <SaveExample session={session} />
        <Button onClick={fillIn}>Fill the blanks</Button>
        <Button onClick={() => session.replace(undefined)}>Reset</Button>
        {failure && <p role="alert">{failure}</p>}
      </div>
    </aside>
  );
}
