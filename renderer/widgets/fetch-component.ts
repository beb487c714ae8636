import type { LaterComponents, WidgetComponent } from './components.ts';

/** Each of the larger widgets is a script of its own, which only a page that has one fetches. */
export const fetchComponent: Record<
  keyof LaterComponents,
  () => Promise<{ component: WidgetComponent }>
> = {
  address: () => import('./address/component.tsx'),
  cascadingChoice: () => import('./cascading-choice/component.tsx'),
  codeLookup: () => import('./code-lookup/component.tsx'),
  date: () => import('./date/component.tsx'),
  dateTime: () => import('./date-time/component.tsx'),
  file: () => import('./file/component.tsx'),
  monthYear: () => import('./month-year/component.tsx'),
  multiChoice: () => import('./multi-choice/component.tsx'),
  notice: () => import('./notice/component.tsx'),
  registration: () => import('./registration/component.tsx'),
  startDate: () => import('./start-date/component.tsx'),
  typeAhead: () => import('./type-ahead/component.tsx'),
  vehicle: () => import('./vehicle/component.tsx'),
  workedOut: () => import('./worked-out/component.tsx'),
};
