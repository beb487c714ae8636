// Focus leaves a box as the mouse button goes down. Were its error to appear then, the page would
// move, and the button would come up over something else. A tap sends the same mouse events.
let pressed: EventTarget | null = null;
let waiting: (() => void)[] = [];
let watchers = 0;

// A native list or menu swallows the mouseup, so what comes after one counts too.
const releases = ['mouseup', 'dragend', 'contextmenu', 'change', 'keydown'];

function press(event: Event): void {
  pressed = event.target;
}

function release({ type, target }: Event): void {
  // A text box reports its change as it loses focus, with the button still down.
  if (type === 'change' && !(target instanceof HTMLSelectElement)) return;
  pressed = null;
  for (const task of waiting) setTimeout(task);
  waiting = [];
}

/** Starts following the mouse button, and gives a way to stop. */
export function watchClicks(): () => void {
  watchers += 1;
  document.addEventListener('mousedown', press, true);
  for (const type of releases) document.addEventListener(type, release, true);
  return () => {
    watchers -= 1;
    if (watchers > 0) return;
    document.removeEventListener('mousedown', press, true);
    for (const type of releases) document.removeEventListener(type, release, true);
    pressed = null;
    waiting = [];
  };
}

/** Runs a task that may move the page, once focus has settled and any click has landed. */
export function afterClick(task: () => void): void {
  if (pressed) waiting.push(task);
  else setTimeout(task);
}

/** Runs a task if focus has really left an element, and is not just moving about inside it. */
export function onceLeft(element: Element, task: () => void): void {
  // Safari gives no focus to a radio or button that is clicked.
  if (pressed instanceof Node && element.contains(pressed)) return;
  afterClick(() => {
    if (element.isConnected && !element.contains(document.activeElement)) task();
  });
}
