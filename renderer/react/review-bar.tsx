import { useEffect, useRef, type ReactNode } from 'react';
import { useDraft, useDraftValue } from './draft/context.ts';
import { focusQuestion } from './focus.ts';
import { afterClick } from './parts/after-click.ts';
import { Icon } from './parts/icon.tsx';
import { useRenderer } from './renderer-provider.tsx';

const clearance = 16;

/** Scrolls the focused control out from under the bar. */
function uncover(bar: HTMLElement | null): void {
  const focused = document.activeElement;
  if (!bar || !focused?.matches('.cf-form :is(input, select, textarea, button, a)')) return;
  // In a modal the buttons stay in view with the bar, and it is the modal that scrolls.
  const modal = bar.closest('.cf-modal-content');
  const cover = (modal && bar.parentElement) ?? bar;
  if (cover.contains(focused)) return;
  const { top, bottom } = cover.getBoundingClientRect();
  const control = (focused.closest('label') ?? focused).getBoundingClientRect();
  if (control.bottom > top && control.top < bottom) {
    (modal ?? window).scrollBy(0, control.bottom - top + clearance);
  }
}

/** Stays at the foot of the screen while any question is highlighted. */
export function ReviewBar(): ReactNode {
  const { translate } = useRenderer().voice;
  const places = useDraftValue(useDraft().highlighted);
  const bar = useRef<HTMLDivElement>(null);
  const [first] = places;
  const count = places.length;

  useEffect(() => {
    if (count === 0) return undefined;
    const check = (): void => afterClick(() => uncover(bar.current));
    check();
    document.addEventListener('focusin', check);
    return () => document.removeEventListener('focusin', check);
  }, [count]);

  // The live region is always there, as one that arrives with its text is not announced.
  return (
    <div ref={bar} className={first ? 'cf-review-bar' : 'cf-unseen'}>
      {first && <Icon name="alert" />}
      <p role="status">{first && translate('form.review', { count })}</p>
      {first && (
        <button type="button" onClick={() => focusQuestion(first)}>
          {translate('form.showMe')}
        </button>
      )}
    </div>
  );
}
