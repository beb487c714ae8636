import { use } from 'react';
import { onceFor } from '#foundation/memo.ts';
import type { Input } from '#schemas/generated/config.ts';
import { flatten, type Question } from '../engine/questionnaire.ts';
import {
  components,
  type LaterComponents,
  type Widget,
  type WidgetComponent,
} from '../widgets/components.ts';
import { fetchComponent } from '../widgets/fetch-component.ts';
import { useRenderer, type Renderer } from './renderer-provider.tsx';

type LaterType = keyof LaterComponents;

const fetched: Partial<LaterComponents> = {};

const isLater = (type: string): type is LaterType => type in fetchComponent;

const laterTypesOf = onceFor((top: Question): LaterType[] => [
  ...new Set(
    flatten(top)
      .map(({ input }) => input.type)
      .filter(isLater),
  ),
]);

const fetchAllOf = onceFor((top: Question) =>
  Promise.all(
    laterTypesOf(top).map(async (type) => {
      fetched[type] = (await fetchComponent[type]()).component;
    }),
  ),
);

/** Someone who starts on one form will soon want the next. A failure is met by the page that needs them. */
export function fetchComponentsAhead({ environment, components: given }: Renderer): void {
  if (!given)
    void Promise.allSettled([...environment.questionnaire.forms.values()].map(fetchAllOf));
}

/**
 * Finds the component of each question under this one. It suspends until all are there, so that a
 * form is drawn whole, and a question that an answer brings up never waits.
 */
export function useComponents(
  top: Question,
): (input: Input & { widget?: Widget }) => WidgetComponent | undefined {
  const given = useRenderer().components;
  if (!given && laterTypesOf(top).some((type) => !fetched[type])) use(fetchAllOf(top));
  return ({ type, widget }) => {
    if (widget) return { Control: widget.Control, caption: () => widget.caption ?? 'label' };
    if (type === 'group' || type === 'loop') return undefined;
    return isLater(type) ? (given ?? fetched)[type] : components[type];
  };
}
