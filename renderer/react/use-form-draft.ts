import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { sameValue, valueAt } from '#foundation/data.ts';
import type { Answers } from '#schemas/generated/config.ts';
import { createActivity, type Activity } from './draft/activity.ts';
import { rebase, type Conflict } from './draft/conflicts.ts';
import { createDraft, type Draft } from './draft/draft.ts';
import { revealSpoilt } from './draft/reveal.ts';
import { isEmpty, nothingUnsaved, type Keeper, type Unsaved } from './draft/unsaved.ts';
import { watchClicks } from './parts/after-click.ts';
import { useRenderer } from './renderer-provider.tsx';
import { rootPlace } from '../engine/places.ts';

interface Asked {
  formId: string;
  entry?: number;
  only?: readonly string[];
  answers: Answers;
  keeper?: Keeper;
}

interface Work {
  activity: Activity;
  conflicts: Conflict[];
  /** The form's saved answers when this was worked out. */
  over: unknown;
  keep: () => void;
}

interface FormDraft {
  draft: Draft;
  conflict?: Conflict;
  settle: (keep: Parameters<Conflict['settle']>[0]) => void;
  markSubmitted: () => void;
}

/** A fresh copy of the answers never disturbs what has been typed, until that has been saved. */
export function useFormDraft(asked: Asked, isSubmitting: boolean): FormDraft {
  const { formId, entry, only, answers, keeper } = asked;
  const { environment, voice } = useRenderer();
  const root = useMemo(
    () => rootPlace(environment.questionnaire, formId, entry, only),
    [environment.questionnaire, formId, entry, only],
  );
  const over = valueAt(answers, root.keys);

  function resume(earlier: Unsaved | undefined): Work {
    const { unsaved, conflicts } = earlier
      ? rebase(earlier, { environment, voice, answers, root })
      : { unsaved: nothingUnsaved(over), conflicts: [] };
    const write = (now: Unsaved): void => keeper?.write(isEmpty(now) ? undefined : now);
    const activity = createActivity(root, unsaved, write);
    return { activity, conflicts, over, keep: () => write(activity.unsaved()) };
  }

  const [work, setWork] = useState(() => resume(keeper?.read()));
  const [submitted, setSubmitted] = useState<Unsaved>();
  const { activity, conflicts } = work;
  if (!isSubmitting && !sameValue(work.over, over)) {
    // Once saved, entries have new indexes, which the old keys would no longer match.
    if (submitted === activity.unsaved()) setWork(resume(undefined));
    else setWork(keeper ? resume(activity.unsaved()) : { ...work, over });
  }

  const isKept = keeper !== undefined;
  const draft = useMemo(
    () =>
      createDraft(environment, answers, root, activity, isKept ? activity.unsaved() : undefined),
    [environment, answers, root, activity, isKept],
  );

  useLayoutEffect(() => revealSpoilt(draft), [draft]);
  useEffect(() => work.keep(), [work]);
  useEffect(watchClicks, []);
  const [conflict] = conflicts;
  return {
    draft,
    conflict,
    settle: (keep) => {
      // The person may have gone on typing since the conflict came up.
      const now = rebase(activity.unsaved(), { environment, voice, answers, root });
      const open = now.conflicts.find(({ place }) => place.path === conflict?.place.path);
      setWork(resume(open?.settle(keep) ?? now.unsaved));
    },
    markSubmitted: () => setSubmitted(activity.unsaved()),
  };
}
