import { useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { useSite } from './site.ts';

/** The page last arrived at: its history entry and its title. */
let lastPage: { key: string; title: string } | undefined;

/**
 * Does what a full page load would: names the tab, goes to the top and has a screen reader start
 * from the heading. Give the returned ref to that heading.
 */
export function usePageArrival(title: string): RefObject<HTMLHeadingElement | null> {
  const { name } = useSite();
  const { key } = useLocation();
  const navigationType = useNavigationType();
  const heading = useRef<HTMLHeadingElement>(null);

  // A page within this one may have taken the title, so it is set at every step.
  useEffect(() => {
    document.title = `${title} | ${name}`;
  }, [title, name, key]);

  useLayoutEffect(() => {
    const previous = lastPage;
    lastPage = { key, title };
    const isPop = navigationType === NavigationType.Pop;
    // The browser announces the page that it loads, but not one that this leads to, as after paying.
    if (previous ? previous.key === key && previous.title === title : isPop) return;
    heading.current?.focus({ preventScroll: true });
    // Going back or forward, the browser restores the position itself.
    if (!isPop || previous?.key === key) scrollTo(0, 0);
  }, [key, title, navigationType]);

  return heading;
}
