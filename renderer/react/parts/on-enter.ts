import type { KeyboardEvent } from 'react';

/** Makes Enter in a box finish the step that the box belongs to, rather than the whole form. */
export function onEnter(finish: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    const isInBox = event.target instanceof HTMLInputElement;
    const isHandled = event.defaultPrevented || event.nativeEvent.isComposing;
    if (event.key !== 'Enter' || !isInBox || isHandled) return;
    event.preventDefault();
    finish();
  };
}
