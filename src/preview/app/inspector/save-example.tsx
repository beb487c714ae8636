import { useState, type ReactNode } from 'react';
import { Modal } from '#renderer/react/index.ts';
import { TextField } from '../panels/boxes.tsx';
import { ask, messageOf } from '../server.ts';
import { Failure } from '../shell/controls.tsx';
import type { Session } from '../use-session.ts';
import { SourceLink } from './source.tsx';

// The form that had the focus is gone, and without it the dialog would not hear Escape.
const takeFocus = (element: HTMLElement | null): void => element?.focus();

function ExampleForm({ session: { selection, answers } }: { session: Session }): ReactNode {
  const [name, setName] = useState('');
  const [description, setDescription] = useState('');
  const [outcome, setOutcome] = useState<{ file?: string; failure?: string }>({});
  const save = (): void =>
    void ask<{ file: string }>('examples', {
      selection,
      answers,
      name: name.trim(),
      description,
    }).then(setOutcome, (error: unknown) => setOutcome({ failure: messageOf(error) }));
  if (outcome.file) {
    return (
      <p role="status" tabIndex={-1} ref={takeFocus}>
        Saved as <SourceLink at={{ file: outcome.file, line: 1, column: 1 }} />. It is now in the
        list of examples.
      </p>
    );
  }
  return (
    <form className="stack pv-save" action={save}>
      <p>From now on, the check fails if these answers give another result than they do today.</p>
      <TextField label="Name" placeholder="young-driver" value={name} onText={setName} />
      <TextField label="What it shows (optional)" value={description} onText={setDescription} />
      <Failure text={outcome.failure} />
      <button type="submit" className="pv-button pv-primary">
        Save
      </button>
    </form>
  );
}

export function SaveExample({ session }: { session: Session }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="pv-button pv-primary" onClick={() => setOpen(true)}>
        Save as example
      </button>
      <Modal
        open={open}
        tall
        title="Save these answers as an example"
        onClose={() => setOpen(false)}
      >
        <ExampleForm session={session} />
      </Modal>
    </>
  );
}
