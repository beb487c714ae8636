import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { PageSkeleton } from '#web/ui/skeleton.tsx';

interface Fetchable {
  /** A failure shows only when the screen itself is needed. */
  prefetch: () => Promise<void>;
}

export type LazyScreen<Props = object> = ComponentType<Props> & Fetchable;

/**
 * A screen whose code is loaded on demand, or ahead of it. React's `lazy` holds its fallback for
 * 300 ms even when the code is already there, and keeps the screen's neighbours from loading data.
 */
export function lazyScreen<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  fallback: ReactNode = <PageSkeleton />,
): LazyScreen<Props> {
  let loading: Promise<void> | undefined;
  let outcome: { default: ComponentType<Props> } | { error: unknown } | undefined;
  const prefetch = (): Promise<void> =>
    (loading ??= load().then(
      (module) => void (outcome = module),
      (error: unknown) => void (outcome = { error }),
    ));

  function Screen(props: Props): ReactNode {
    const [known, setKnown] = useState(outcome);
    useEffect(() => void prefetch().then(() => setKnown(outcome)), []);
    if (known && 'error' in known) throw known.error;
    return known ? <known.default {...props} /> : fallback;
  }

  return Object.assign(Screen, { prefetch });
}

export function usePrefetch(screens: readonly (Fetchable | undefined)[]): void {
  useEffect(() => {
    for (const screen of screens) void screen?.prefetch();
  });
}
