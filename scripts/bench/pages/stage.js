import { formOf } from './questions.js';

export const form = formOf(Number(new URLSearchParams(location.search).get('questions')));

/** The benchmark calls `draw` once the page has loaded, so that it can time the drawing alone. */
export function offer(draw) {
  window.draw = () => draw(document.getElementById('root'));
}
