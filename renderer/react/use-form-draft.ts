import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { Answers } from '#schemas/generated/config.ts';
import { sameValue } from '../engine/data.ts';
import { watchClicks } from './after-click.ts';
import { createActivity } from './draft/activity.ts';
import { createDraft, type Draft } from './draft/draft.ts';
import { revealSpoilt } from './draft/reveal.ts';
import { useRenderer } from './renderer-provider.tsx';
import { rootPlace } from './root-place.ts';

/** A fresh copy of the answers never disturbs what has been typed, until that has been saved. */
export function useFormDraft(asked: {
  formId: string;
  entry?: number;
  only?: readonly string[];
  answers: Answers;
}): { draft: Draft; markSubmitted: () => void } {
  const { formId, entry, only, answers } = asked;
  const { environment } = useRenderer();
  const [activity, setActivity] = useState(createActivity);
  const [submittedOver, setSubmittedOver] = useState<{ saved: unknown }>();
  const root = useMemo(
    () => rootPlace(environment.questionnaire, formId, entry, only),
    [environment.questionnaire, formId, entry, only],
  );
  const draft = useMemo(
    () => createDraft(environment, answers, root, activity),
    [environment, answers, root, activity],
  );
  const saved = draft.saved.typed(root);

  // The saved entries have new indexes now, which the old keys would no longer match.
  if (submittedOver && !sameValue(submittedOver.saved, saved)) {
    setSubmittedOver(undefined);
    setActivity(createActivity());
  }

  useLayoutEffect(() => revealSpoilt(draft), [draft]);
  useEffect(watchClicks, []);
  return { draft, markSubmitted: () => setSubmittedOver({ saved }) };
}
