// The rows that draw one form with the renderer and with its peers.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { mainThreadTime, newPage, nextFrame, scriptTime } from './chromium.js';
import { pageOf } from './form-pages.js';
import { interleaved } from './sampling.js';

// The stock engines take fewer keys, as one can cost them a third of a second. They draw the
// plain form, because they lack some kinds of question.
const contenders = {
  ours: { page: 'coverform', kinds: 'varied', keys: 40, pause: 20 },
  baseline: { page: 'hook-form', kinds: 'varied', keys: 40, pause: 20 },
  RJSF: { page: 'rjsf', keys: 4, pause: 20 },
  // It holds a change back for 300 ms.
  'JSON Forms': { page: 'json-forms', keys: 4, pause: 330 },
  SurveyJS: { page: 'survey', keys: 4, pause: 20 },
};

const boxes = 'input[type=text], input[type=number]';

async function load(name, questions, kinds = 'plain') {
  const page = await newPage();
  await page.goto(`${await pageOf(name)}?size=${questions}&kinds=${kinds}`);
  await page.waitForFunction(() => window.draw);
  return page;
}

const draw = (page) =>
  page.evaluate(async () => {
    window.draw();
    while (!document.querySelector('input')) await new Promise(requestAnimationFrame);
  });

/** Every contender must show the same boxes: six for ten questions, and three for a row. */
async function openForm({ page: name, kinds }, questions) {
  const page = await load(name, questions, kinds);
  await draw(page);
  // The renderer shows a saved row as a card until it is edited.
  const edit = page.getByRole('button', { name: /^Edit/ });
  if (name === 'coverform') for (let row = 0; row < 3; row += 1) await edit.first().click();
  await page.waitForFunction(
    ([selector, count]) => document.querySelectorAll(selector).length === count,
    [boxes, questions * 0.6 + 9],
  );
  return page;
}

/** Adds a digit to each box and takes it away again, so that the form stays valid. */
async function perKeystroke(page, indexes, { keys, pause }) {
  let total = 0;
  for (const index of indexes) {
    const box = page.locator(boxes).nth(index);
    await box.press('End');
    await sleep(400);
    const before = await box.inputValue();
    total += await scriptTime(page, async () => {
      for (let key = 0; key < keys / indexes.length; key += 1) {
        await page.keyboard.press(key % 2 ? 'Backspace' : '1');
        await sleep(pause);
      }
      await nextFrame(page);
    });
    assert.equal(await box.inputValue(), before);
  }
  return total / keys;
}

/** `indexes` are of a text box, and of a number that another is checked against. */
async function keystrokes(questions, indexes) {
  const [pages, measures] = [[], {}];
  for (const [name, contender] of Object.entries(contenders)) {
    const page = await openForm(contender, questions);
    pages.push(page);
    measures[name] = () => perKeystroke(page, indexes, contender);
  }
  const { ours, baseline, ...peers } = await interleaved(5, measures);
  for (const page of pages) await page.close();
  return { ours, baseline, peers };
}

export const keystroke40 = () => keystrokes(40, [12, 15]);
export const keystroke400 = () => keystrokes(400, [120, 123]);
export const keystrokeLoop = () => keystrokes(40, [27, 28]);

/** In a new process each time, from the call that draws the form to the frame that shows it. */
export function firstRender() {
  const cold = (name) => async () => {
    const page = await load(name, 40);
    const time = await mainThreadTime(page, () => draw(page).then(() => nextFrame(page)));
    await page.close();
    return time;
  };
  return interleaved(11, { ours: cold('coverform'), baseline: cold('hook-form') });
}
