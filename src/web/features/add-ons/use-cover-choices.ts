import { useRef, useState } from 'react';
import type { Change, CoverOption } from '#schemas/generated/api.ts';
import { showError } from '#web/shared/messages/messages.ts';
import { useOpenProposal } from '#web/shared/proposal/open-proposal.tsx';

interface Choice {
  coverCode: string;
  selected: boolean;
}

interface CoverChoices {
  choiceOf: (offer: CoverOption) => boolean | undefined;
  choose: (offer: CoverOption, selected: boolean) => void;
  /** Saves a cover's inputs, after any choices that are on their way. */
  edit: (changes: Change[]) => Promise<unknown>;
  /** Waits for the choices that are on their way. False if any of them was lost. */
  allSaved: () => Promise<boolean>;
}

/** A choice shows at once and is saved in its turn. One that cannot be saved is taken back. */
export function useCoverChoices(): CoverChoices {
  const { save } = useOpenProposal();
  const [unsaved, setUnsaved] = useState<Choice[]>([]);
  const queue = useRef(Promise.resolve());
  const failures = useRef(0);

  async function send(choice: Choice): Promise<void> {
    try {
      await save({ changes: [{ changeType: 'REQUEST_COVER_OPTION', ...choice }] });
    } catch (error) {
      failures.current += 1;
      showError(error);
    }
    setUnsaved((choices) => choices.filter((other) => other !== choice));
  }

  return {
    choiceOf: ({ coverGroup, selected }) =>
      unsaved.findLast(({ coverCode }) => coverCode === coverGroup)?.selected ?? selected,
    choose: ({ coverGroup }, selected) => {
      const choice = { coverCode: coverGroup, selected };
      setUnsaved((choices) => [...choices, choice]);
      queue.current = queue.current.then(() => send(choice));
    },
    edit: (changes) => queue.current.then(() => save({ changes })),
    allSaved: async () => {
      const before = failures.current;
      await queue.current;
      return failures.current === before;
    },
  };
}
