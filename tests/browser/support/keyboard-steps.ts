// What someone with no mouse can do: nothing here clicks, fills or focuses.
import { expect, type Locator, type Page } from '@playwright/test';

const mostStops = 60;

/** Runs in the page. Says whether focus has arrived, and anything that is wrong with where it is. */
function inspectFocus(targets: Element[]) {
  const focused = document.activeElement!;
  if (focused === document.body) return 'elsewhere';
  const place = targets.some((target) => target.contains(focused)) ? 'arrived' : 'elsewhere';
  const name = focused.outerHTML.slice(0, 200);
  const drawn = [focused, focused.parentElement!, focused.closest('label') ?? focused];
  if (drawn.every((element) => getComputedStyle(element).outlineStyle === 'none'))
    return `${place}, with no focus ring on ${name}`;
  const { x, y, width, height } = focused.getClientRects()[0];
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  if (!drawn.some((element) => element.contains(onTop))) return `${place}, out of sight: ${name}`;
  return place;
}

export function keyboardOn(page: Page) {
  const { keyboard } = page;

  /** Every stop on the way must show a focus ring, and not be hidden behind anything. */
  async function tabTo(target: Locator, key = 'Tab') {
    await target.first().waitFor();
    if (await target.first().evaluate((element) => element.matches(':focus-within'))) return;
    for (let stop = 0; stop < mostStops; stop += 1) {
      await keyboard.press(key);
      let place = await target.evaluateAll(inspectFocus);
      if (place.includes(' ')) {
        const again = async () => (place = await target.evaluateAll(inspectFocus));
        await expect.configure({ soft: true, timeout: 3000 }).poll(again).toMatch(/^\w+$/);
      }
      if (place.startsWith('arrived')) return;
    }
    throw new Error(`${key} never reached ${String(target)}`);
  }

  async function press(target: Locator, key = 'Enter') {
    await tabTo(target);
    await keyboard.press(key);
  }

  async function type(target: Locator, text: string) {
    await tabTo(target);
    await keyboard.type(text);
  }

  /** A radio group is one stop, and the arrows move within it. */
  async function choose(group: Locator, option?: string) {
    const radios = group.getByRole('radio');
    const wanted = option
      ? group.getByRole('radio', { name: option, exact: true })
      : radios.first();
    await tabTo(radios);
    const steps = await radios.evaluateAll(
      (all, radio) => all.indexOf(radio!),
      await wanted.elementHandle(),
    );
    if (steps === 0) await keyboard.press('Space');
    for (let step = 0; step < steps; step += 1) await keyboard.press('ArrowDown');
    await expect(wanted).toBeChecked();
  }

  /** Takes the first match of the open search, once their number has been announced. */
  async function takeMatch(name: RegExp) {
    await expect(page.getByRole('listbox').getByRole('option').first()).toHaveText(name);
    await expect(page.getByRole('status').filter({ hasText: /^Matches found: \d+/ })).toHaveCount(
      1,
    );
    await keyboard.press('ArrowDown');
    await keyboard.press('Enter');
  }

  return { tabTo, press, type, choose, takeMatch };
}
