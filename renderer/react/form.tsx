import RjsfForm from '@rjsf/core';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Answers } from '#schemas/generated/config.ts';
import { ConflictPanel } from './conflict-panel.tsx';
import { DraftContext, useDraft, useDraftValue } from './draft/context.ts';
import { revealUnder, showRefusals, type ServerError } from './draft/reveal.ts';
import { submissionOf } from './draft/submission.ts';
import type { Keeper } from './draft/unsaved.ts';
import { ErrorList } from './error-list.tsx';
import { PlaceContext } from './field.ts';
import { focusQuestion } from './focus.ts';
import { Button } from './parts/button.tsx';
import { ReviewBar } from './review-bar.tsx';
import { outlineOf } from './rjsf/schema.ts';
import { noRules, theme } from './rjsf/theme.tsx';
import { useFormDraft } from './use-form-draft.ts';
import { useStartAt } from './use-start-at.ts';
import './styles/form.css';
import './styles/boxes.css';
import './styles/tiles.css';
import './styles/cards.css';
import './styles/lookups.css';
import './styles/displays.css';
import './styles/errors.css';

export type { Keeper, ServerError };

export interface FormProps {
  formId: string;
  /** In a repeating section: the index being edited, or one past the end for a new entry. */
  entry?: number;
  /** The names of the top-level inputs to ask, if not all. Keep the list stable. */
  only?: readonly string[];
  /** Every saved answer, by section id. */
  answers: Answers;
  onSubmit: (data: Answers) => Promise<readonly ServerError[] | void> | void;
  submitLabel: string;
  /** Shown beside the submit button, such as a way back. */
  actions?: ReactNode;
  /** The path of a question to open at, for someone who has come to change it. */
  startAt?: string;
  /** Holds unsaved work between visits. A form that has one also asks about answers saved elsewhere. */
  keeper?: Keeper;
}

function SubmitButton(props: { label: string; busy: boolean; onBlocked: () => void }): ReactNode {
  const blocked = useDraftValue(useDraft().blocked);
  return (
    <Button type="submit" disabled={blocked} loading={props.busy} onBlockedClick={props.onBlocked}>
      {props.label}
    </Button>
  );
}

function FormPage(props: FormProps): ReactNode {
  const { onSubmit, submitLabel, actions } = props;
  const [busy, setBusy] = useState(false);
  const { draft, conflict, settle, markSubmitted } = useFormDraft(props, busy);
  useStartAt(draft, props.startAt);
  const { question, only } = draft.root;
  const outline = useMemo(() => outlineOf(question, only), [question, only]);
  const [failure, setFailure] = useState<{ unplaced: readonly string[] }>();
  const errorList = useRef<HTMLDivElement>(null);

  // Focus alone would centre a long list, and leave its heading off the screen.
  useEffect(() => {
    errorList.current?.focus({ preventScroll: true });
    errorList.current?.scrollIntoView({ block: 'start' });
  }, [failure]);

  // Once all is mended, the list stays away until the next try.
  useEffect(() => {
    if (!failure || failure.unplaced.length > 0) return undefined;
    return draft.store.sub(draft.highlighted, () => {
      if (draft.store.get(draft.highlighted).length === 0) setFailure(undefined);
    });
  }, [draft, failure]);

  const showErrors = (): void => {
    revealUnder(draft, draft.root);
    setFailure({ unplaced: [] });
  };

  const choose: typeof settle = (keep) => {
    flushSync(() => {
      setFailure(undefined);
      settle(keep);
    });
    if (conflict) focusQuestion(conflict.place);
  };

  const submit = async (): Promise<void> => {
    if (busy) return;
    if (conflict || draft.store.get(draft.blocked)) return showErrors();
    showRefusals(draft, []);
    setFailure(undefined);
    setBusy(true);
    try {
      const errors = await onSubmit(submissionOf(draft));
      if (errors && errors.length > 0) setFailure({ unplaced: showRefusals(draft, errors) });
      // An empty list is a failure that is shown somewhere else.
      else if (!errors || !props.keeper) markSubmitted();
    } finally {
      setBusy(false);
    }
  };

  return (
    <DraftContext value={draft}>
      <PlaceContext value={draft.root}>
        <div className="cf-form">
          {conflict ? (
            <ConflictPanel conflict={conflict} attempt={failure} onChoose={choose} />
          ) : (
            failure && <ErrorList ref={errorList} unplaced={failure.unplaced} />
          )}
          <RjsfForm
            {...theme}
            schema={outline}
            validator={noRules}
            experimental_componentUpdateStrategy="shallow"
            noHtml5Validate
            showErrorList={false}
            onSubmit={() => void submit()}
          >
            <div className="cf-form-foot">
              <div className="cf-form-actions">
                <SubmitButton label={submitLabel} busy={busy} onBlocked={showErrors} />
                {actions}
              </div>
              <ReviewBar />
            </div>
          </RjsfForm>
        </div>
      </PlaceContext>
    </DraftContext>
  );
}

/** Asks the questions of a section or form, and hands over the answers once all are valid. */
export function Form(props: FormProps): ReactNode {
  return <FormPage key={`${props.formId}.${props.entry}`} {...props} />;
}
