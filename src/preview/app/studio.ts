// What every view of the studio works with.
import { createContext } from 'react';
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import { useProvided } from '#web/ui/use-provided.ts';
import type { FolderState, Layer } from '../protocol.ts';
import { ask } from './server.ts';
import type { Editor } from './shell/use-editor.ts';
import type { LoadedProduct } from './staged.tsx';
import type { Session } from './use-session.ts';

export interface Studio {
  folder: FolderState;
  session: Session;
  /** As of the last save that could be used. */
  product: LoadedProduct;
  /** The brand or base that edits go to, as it is on disk now. */
  layer: Layer;
  edit: Editor['edit'];
}

export const StudioContext = createContext<Studio | undefined>(undefined);

export const useStudio = (): Studio => useProvided(StudioContext, 'The studio');

/** The server's reply, which is asked for again whenever the folder changes. */
export function useReply<Reply>(
  route: string,
  body: object,
  options?: SWRConfiguration<Reply>,
): SWRResponse<Reply> {
  const { version } = useStudio().folder;
  return useSWR({ route, body, version }, () => ask<Reply>(route, body), options);
}
