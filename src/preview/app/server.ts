// Everything that the app asks of the preview's server.
import { useEffect, useEffectEvent, useState } from 'react';
import { buildQuestionnaire, loadValidators, type Environment } from '#renderer/engine/index.ts';
import type { LookupPort } from '#renderer/react/index.ts';
import type { FolderState, Selection, Stage } from '../protocol.ts';

/** It may have done what was asked, all the same. */
export class Unanswered extends Error {}

function unanswered(cause: unknown): never {
  throw new Unanswered('The studio did not answer. Is it still running?', { cause });
}

export async function ask<Reply>(
  route: string,
  body: object,
  signal?: AbortSignal,
): Promise<Reply> {
  const response = await fetch(`/api/${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  }).catch(unanswered);
  const reply = await response.json().catch(unanswered);
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Hands over each state of the folder, once the last has been dealt with. Gives whether it is connected. */
export function useFolderNews(onNews: (folder: FolderState) => Promise<void>): boolean {
  const [connected, setConnected] = useState(true);
  const hear = useEffectEvent(onNews);
  useEffect(() => {
    const events = new EventSource('/api/folder');
    let heard = Promise.resolve();
    events.addEventListener('message', ({ data }) => {
      heard = heard.then(() => hear(JSON.parse(data)));
    });
    events.addEventListener('open', () => setConnected(true));
    events.addEventListener('error', () => setConnected(false));
    return () => events.close();
  }, []);
  return connected;
}

export type Staged<View> = View & { environment: Environment };

export async function loadStage<View extends Stage>(
  route: string,
  selection: Selection,
): Promise<Staged<View>> {
  const view = await ask<View>(route, { selection });
  const url = URL.createObjectURL(new Blob([view.validators], { type: 'text/javascript' }));
  const validators = await loadValidators(await import(/* @vite-ignore */ url));
  URL.revokeObjectURL(url);
  return {
    ...view,
    environment: { questionnaire: buildQuestionnaire(view), validators, context: view.context },
  };
}

export function lookupsOf(selection: Selection): LookupPort {
  const remote =
    <Found>(method: keyof LookupPort) =>
    async (...given: (string | number | undefined)[]): Promise<Found> => {
      const args = given.map((each) => String(each ?? ''));
      return (await ask<{ found: Found }>('lookup', { selection, method, args })).found;
    };
  return {
    search: remote('search'),
    entry: remote('entry'),
    vehicleByRegistration: remote('vehicleByRegistration'),
    makes: remote('makes'),
    models: remote('models'),
    vehicles: remote('vehicles'),
    searchAddresses: remote('searchAddresses'),
    address: remote('address'),
  };
}
