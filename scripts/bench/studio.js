// `node scripts/bench/studio.js`, after a build: how long each kind of edit takes to show in the form.
import { spawn } from 'node:child_process';
import { cpSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { newPage } from './chromium.js';
import { atEnd, clearAway, temporaryFolder } from './resources.js';
import { median } from './sampling.js';

const rounds = 11;
/** An author's pause before each edit, and a quick typist's between keys, Enter among them. */
const [pauseMs, keyMs] = [500, 100];

async function startStudio() {
  const folder = temporaryFolder();
  cpSync('product-config', folder, { recursive: true });
  const studio = spawn('node', ['dist/node/coverform.js', 'preview', folder, '--port', '0']);
  atEnd(() => studio.kill());
  for await (const line of createInterface(studio.stdout)) return /http\S+/.exec(line)?.[0];
  throw new Error('The studio did not start.');
}

/** In the page: from the next `event` until the frame in which the form matches. */
function startClock({ event, selector, text, isGone }) {
  window.took = new Promise((done) => {
    let start;
    const options = { once: true, capture: true };
    document.addEventListener(event, () => (start = performance.now()), options);
    new MutationObserver((_, observer) => {
      const found = document.querySelector(`.pv-stage ${selector}`);
      if (!start || (isGone ? found : !found?.textContent.includes(text ?? ''))) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
  });
}

const question = (name) => `[data-question=${name}]`;

/** In a studio that has just started, so that the first edits are among those timed. */
async function timeEdits(layer) {
  const page = await newPage();
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click();
  const times = {};
  const time = async (edit, sign, act, pause = pauseMs) => {
    await page.waitForTimeout(pause);
    await page.evaluate(startClock, { event: 'click', ...sign });
    await act();
    (times[edit] ??= []).push(await page.evaluate(() => window.took));
  };
  await page.setViewportSize({ width: 1440, height: 940 });
  await page.goto(await startStudio());
  await press('Your car');
  await page.getByRole('link', { name: 'No findings' }).waitFor();
  await page.getByLabel('Edits go to').selectOption(layer);

  const extra = question('extra');
  // No question has more files to rewrite when it is renamed.
  for (let round = 0, name = 'usage'; round < rounds; round++) {
    await page
      .locator(`.pv-stage ${question(name)} :is(legend, label)`)
      .first()
      .click();
    await press('Rename');
    name = `use${round}`;
    const [selector, text] = [question(name), `What is it for, ${round}?`];
    await page.waitForTimeout(pauseMs);
    await page.keyboard.press('ControlOrMeta+A');
    for (const key of name) {
      await page.keyboard.press(key);
      await page.waitForTimeout(keyMs);
    }
    await time('rename', { event: 'keydown', selector }, () => page.keyboard.press('Enter'), 0);
    await time('label', { event: 'input', selector, text }, () =>
      page.getByRole('complementary').getByLabel('Label', { exact: true }).fill(text),
    );

    await press('Add a question');
    await page.getByLabel('What it asks').fill('Extra');
    await page.getByRole('radio', { name: 'Yes or no', exact: true }).check();
    await time('add', { selector: extra }, () => press('Add the question'));
    await time('move', { selector: `${extra} + ${selector}` }, () => press('Move up'));

    await press('Add a condition');
    await page.getByText('Saved: Change “When it is asked”').waitFor();
    await page.waitForTimeout(pauseMs);
    const isGone = await page.locator(`.pv-stage ${extra}`).isVisible();
    await time('condition', { selector: extra, isGone }, () => press('Not'));
    if (isGone) await press('Not');
    await page.locator(`.pv-stage ${extra}`).waitFor();
    await time('remove', { selector: extra, isGone: true }, () => press('Remove'));
  }
  await page.close();
  return times;
}

try {
  for (const layer of ['halden', 'uk-motor']) {
    for (const [edit, times] of Object.entries(await timeEdits(layer))) {
      const [middle, slowest] = [median(times), Math.max(...times)].map(Math.round);
      const figures = `median ${middle} ms, slowest ${slowest} ms`;
      console.log(`${layer.padEnd(10)}${edit.padEnd(11)}${figures}`);
    }
  }
} finally {
  await clearAway();
}
