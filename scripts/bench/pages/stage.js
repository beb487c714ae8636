import { formOf } from './questions.js';

export const { size, kinds } = Object.fromEntries(new URLSearchParams(location.search));
export const form = formOf(Number(size), kinds === 'varied');

/** The benchmark calls `draw` once the page has loaded, so that it can time the drawing alone. */
export function offer(draw) {
  window.draw = () => draw(document.getElementById('root'));
}
