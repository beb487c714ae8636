import { getDefaultRegistry } from '@rjsf/core';
import type { FieldProps } from '@rjsf/utils';
import { use, useMemo, type ReactNode } from 'react';
import { childPlace } from '../../engine/places.ts';
import { useDraft, useDraftValue } from '../draft/context.ts';
import { FieldContext, PlaceContext, toField, useWording } from '../field.ts';
import { useRenderer } from '../renderer-provider.tsx';

const { SchemaField: StockField } = getDefaultRegistry().fields;

/**
 * Stands in for RJSF's SchemaField. Each question takes its state from its own atom and writes
 * straight back, so the RJSF form never holds data and never has a reason to render again.
 */
export function QuestionField(props: FieldProps): ReactNode {
  const { voice } = useRenderer();
  const draft = useDraft();
  const parent = use(PlaceContext) ?? draft.root;
  const place = useMemo(() => {
    // A form and an entry have no name: they are the place that they were given.
    const question = parent.question.children.get(props.name);
    return question ? childPlace(parent, question) : parent;
  }, [parent, props.name]);
  const state = useDraftValue(draft.state(place));
  const wording = useWording(place);
  const field = useMemo(
    () => state && toField(draft, place, state, wording, voice),
    [draft, place, state, wording, voice],
  );
  if (!field || !StockField) return null;
  return (
    <PlaceContext value={place}>
      <FieldContext value={field}>
        <StockField {...props} formData={field.typed} onChange={field.onChange} />
      </FieldContext>
    </PlaceContext>
  );
}
