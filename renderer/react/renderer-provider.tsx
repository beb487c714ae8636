import { createContext, use, useMemo, type ReactNode } from 'react';
import type { Environment } from '../engine/evaluation.ts';
import type { Voice } from '../engine/words/messages.ts';
import type { LaterComponents } from '../widgets/components.ts';
import type { FileStore } from './file-store.ts';
import type { LookupPort } from './lookup-port.ts';

/** Keep each of these stable: a new one renders every question again. */
export interface Renderer {
  environment: Environment;
  voice: Voice;
  lookups: LookupPort;
  /** Needed once a form has a file question. */
  files?: FileStore;
  /** Without these, a form that needs one suspends while they are fetched. */
  components?: LaterComponents;
  /** The address of the page that a question's `helpLink` names. */
  helpUrl: (helpLink: string) => string;
  /** Where to get in touch. */
  supportUrl: string;
}

const RendererContext = createContext<Renderer | undefined>(undefined);

export function RendererProvider(props: Renderer & { children: ReactNode }): ReactNode {
  const { environment, voice, lookups, files, components, helpUrl, supportUrl, children } = props;
  const renderer = useMemo(
    () => ({ environment, voice, lookups, files, components, helpUrl, supportUrl }),
    [environment, voice, lookups, files, components, helpUrl, supportUrl],
  );
  return <RendererContext value={renderer}>{children}</RendererContext>;
}

export function useRenderer(): Renderer {
  const renderer = use(RendererContext);
  if (!renderer) throw new Error('Forms and summaries must be inside a RendererProvider.');
  return renderer;
}
