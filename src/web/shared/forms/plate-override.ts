// Staff may keep a plate that the register gives to another car. Their bar asks for the note.
import { atom } from 'jotai';
import type { PlateOverride } from '#schemas/generated/api.ts';
import { problemOf } from '#web/api/client/api-error.ts';
import { messageStore } from '#web/shared/messages/messages.ts';

interface OverrideQuestion {
  message: string;
  answer: (override: PlateOverride | undefined) => void;
}

export const overrideQuestionAtom = atom<OverrideQuestion | undefined>(undefined);

/** Sends a change, and sends it again with an admin's note if its plate is refused and they give one. */
export async function withPlateOverride<Reply>(
  isAdmin: boolean,
  send: (plateOverride?: PlateOverride) => Promise<Reply>,
): Promise<Reply> {
  try {
    return await send();
  } catch (error) {
    const problem = problemOf(error);
    if (!isAdmin || problem?.code !== 'plate-mismatch') throw error;
    const message = problem.errors?.[0]?.message ?? '';
    const override = await new Promise<PlateOverride | undefined>((answer) =>
      messageStore.set(overrideQuestionAtom, { message, answer }),
    );
    messageStore.set(overrideQuestionAtom, undefined);
    if (!override) throw error;
    return send(override);
  }
}
