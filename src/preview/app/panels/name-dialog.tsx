import { useId, useState, type ReactNode } from 'react';
import { Modal } from '#renderer/react/index.ts';
import { Fault } from '../shell/controls.tsx';
import { TextField } from './boxes.tsx';
import { nameFrom } from './titles.ts';

interface NameDialogProps {
  title: string;
  action: string;
  /** What to call the box for its words. Without one, only the name is asked for. */
  wordsLabel?: string;
  name?: string;
  taken: readonly string[];
  /** Why it cannot be sent yet. */
  lacking?: string;
  /** A section's name has hyphens, and any other has capitals. */
  joiner?: '-';
  /** It stays open, with what was typed, unless this gives something back. */
  onSubmit: (name: string, words: string) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode | ((name: string, busy: boolean) => ReactNode);
}

/** Asks what something is called, and suggests its name in the files. */
export function NameDialog(props: NameDialogProps): ReactNode {
  const { title, action, wordsLabel, taken, joiner, onSubmit, onClose, children } = props;
  const id = useId();
  const [words, setWords] = useState('');
  const [chosen, setChosen] = useState(props.name);
  const [fault, setFault] = useState<string>();
  const [busy, setBusy] = useState(false);
  const name = chosen?.trim() ?? nameFrom(words, joiner);

  const submit = async (): Promise<void> => {
    if (wordsLabel && !words.trim()) return setFault(`Fill in “${wordsLabel}”.`);
    if (props.lacking) return setFault(props.lacking);
    if (taken.includes(name)) return setFault(`There is already one called ${name}.`);
    if (!(joiner ? /^[a-z][a-z\d-]*$/ : /^[a-z][A-Za-z\d]*$/).test(name)) {
      const sample = nameFrom('my new one', joiner);
      return setFault(`A name starts with a small letter and has no spaces, such as ${sample}.`);
    }
    setBusy(true);
    const done = await onSubmit(name, words.trim());
    setBusy(false);
    return done
      ? onClose()
      : setFault('It could not be saved. The reason is at the top of the page.');
  };

  const actions = (
    <button type="submit" form={id} className="pv-button pv-primary" disabled={busy}>
      {action}
    </button>
  );
  return (
    <Modal open tall {...{ title, onClose, actions }}>
      <div className="pv-dialog">
        <form
          id={id}
          className="pv-settings"
          onSubmit={(event) => {
            event.preventDefault();
            void submit();
          }}
        >
          {wordsLabel && <TextField label={wordsLabel} autoFocus value={words} onText={setWords} />}
          <TextField
            label="Name in the files"
            className="pv-input pv-file"
            autoFocus={!wordsLabel}
            value={chosen ?? name}
            onText={setChosen}
          />
          <Fault text={fault} />
        </form>
        {typeof children === 'function' ? children(name, busy) : children}
      </div>
    </Modal>
  );
}
