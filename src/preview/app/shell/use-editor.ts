// Sends edits one at a time, so that each is based on the files as the one before left them.
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Edit, Edited, Layer, Operation } from '../../protocol.ts';
import { ask, messageOf, Unanswered } from '../server.ts';

export interface Editor {
  layer?: Layer;
  /** What was last done, or why it was refused. */
  outcome?: { text: string; refused: boolean };
  /** Operations may be worked out when their turn comes. It gives nothing back if refused. */
  edit: (
    label: string,
    operations: Operation[] | ((layer: Layer) => Operation[]),
    options?: Partial<Pick<Edit, 'coalesce' | 'basedOn'>>,
  ) => Promise<Edited | undefined>;
  travel: (way: 'undo' | 'redo') => void;
  dismiss: () => void;
}

export function useEditor(id: string | undefined, version: string | undefined): Editor {
  const [outcome, setOutcome] = useState<Editor['outcome']>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [known, setKnown] = useState<Record<string, Layer>>({});
  const latest = useRef(known);

  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result | undefined> => {
    const result = queue.current.then(work).catch((error: unknown) => {
      setOutcome({ text: messageOf(error), refused: true });
      return undefined;
    });
    queue.current = result;
    return result;
  };
  const keep = (layer: Layer): void => {
    latest.current = { ...latest.current, [layer.id]: layer };
    setKnown(latest.current);
  };
  const send = (
    route: string,
    describe: (layer: Layer) => { text: string; body?: object } | undefined,
  ): Promise<Edited | undefined> =>
    inTurn(async () => {
      const layer = latest.current[id ?? ''];
      const request = layer && describe(layer);
      if (!request) return undefined;
      const body = { layer: id, id: crypto.randomUUID(), ...request.body };
      const edited = await ask<Edited>(route, body).catch((error: unknown) => {
        if (!(error instanceof Unanswered)) throw error;
        return ask<Edited>(route, body);
      });
      keep(edited.layer);
      setOutcome({ text: request.text, refused: false });
      return edited;
    });

  const read = useEffectEvent((layer: string) => {
    void inTurn(async () => {
      // An edit's reply has already told of the version that it made.
      if (latest.current[layer]?.asOf !== version) keep(await ask<Layer>('layer', { layer }));
    });
  });
  useEffect(() => {
    if (id) read(id);
  }, [id, version]);

  return {
    layer: known[id ?? ''],
    outcome,
    edit: (label, operations, options) =>
      send('edit', (layer) => ({
        text: `Saved: ${label}`,
        body: {
          label,
          operations: typeof operations === 'function' ? operations(layer) : operations,
          basedOn: layer.versions,
          ...options,
        },
      })),
    travel: (way) =>
      void send(way, (layer) =>
        layer[way] ? { text: `${way === 'undo' ? 'Undone' : 'Redone'}: ${layer[way]}` } : undefined,
      ),
    dismiss: () => setOutcome(undefined),
  };
}
