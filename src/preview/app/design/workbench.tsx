import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import useSWR from 'swr';
import type { Inspection } from '../../protocol.ts';
import { FormStage } from './form-stage.tsx';
import { Gallery } from './gallery.tsx';
import { DependencyDiagram } from '../inspector/diagram.tsx';
import { Findings } from '../inspector/findings.tsx';
import { Inspector } from '../inspector/inspector.tsx';
import { Navigation } from './navigation.tsx';
import { ask, messageOf } from '../server.ts';
import type { LoadedProduct } from '../staged.tsx';
import { useStudio } from '../studio.ts';
import type { Page, Session } from '../use-session.ts';

function pageToShow({ page }: Session, { journey, wording }: LoadedProduct): Page {
  return page && (typeof page === 'string' || page.form in wording)
    ? page
    : { form: journey[0] ?? '' };
}

export function Workbench(): ReactNode {
  const { folder, session, product } = useStudio();
  const { selection, answers } = session;
  const { version } = folder;
  const [focus, setFocus] = useState<string>();
  const { data: inspection, error } = useSWR({ selection, answers, version }, (body) =>
    ask<Inspection>('inspect', body),
  );
  const page = pageToShow(session, product);
  const shown = folder.broken ? 'findings' : page;

  const main = useRef<HTMLElement>(null);
  const name = typeof shown === 'string' ? shown : shown.form;
  useLayoutEffect(() => {
    main.current?.scrollTo(0, 0);
  }, [name]);

  const goTo = (path: string): void => {
    const [form = '', entry = ''] = path.split('.');
    session.open({ form, startAt: path, ...(/^\d+$/.test(entry) && { entry: Number(entry) }) });
    setFocus(path);
  };

  return (
    <div className="pv-workbench" data-wide={typeof shown === 'string' || undefined}>
      <Navigation product={product} inspection={inspection} page={page} session={session} />
      <main ref={main} className="pv-main" tabIndex={-1}>
        {Boolean(error) && (
          <p className="pv-alert" role="alert">
            {messageOf(error)}
          </p>
        )}
        {shown === 'findings' && <Findings folder={folder} />}
        {shown === 'diagram' && <DependencyDiagram product={product} version={version} />}
        {shown === 'gallery' && <Gallery product={product} />}
        {typeof page === 'object' && (
          <div hidden={folder.broken}>
            <FormStage
              page={page}
              product={product}
              session={session}
              inspection={inspection}
              onFocus={setFocus}
            />
          </div>
        )}
      </main>
      {typeof shown === 'object' && inspection && (
        <Inspector {...{ inspection, product, session, focus, setFocus, goTo }} page={shown} />
      )}
    </div>
  );
}
