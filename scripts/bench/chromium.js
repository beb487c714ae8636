import { chromium } from '@playwright/test';
import { findChromium } from '../find-chromium.js';
import { atEnd, once } from './resources.js';

const browser = once(async () => {
  const started = await chromium.launch({
    executablePath: findChromium(),
    handleSIGINT: false,
    handleSIGTERM: false,
  });
  atEnd(() => started.close());
  return started;
});

/** With a process and a cache of its own. */
export async function newPage() {
  const page = await (await browser()).newPage();
  page.setDefaultTimeout(120_000);
  return page;
}

export const nextFrame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

const scripts = new Set(['FunctionCall', 'RunMicrotasks']);
const rendering = new Set(['UpdateLayoutTree', 'Layout']);

/** Processor time inside script events, each counted once, less the layout that they forced. */
function scriptTimeIn(events) {
  let [total, scriptEnds, layoutEnds] = [0, 0, 0];
  for (const { name, ts, dur, tdur = 0 } of events.toSorted(
    (a, b) => a.ts - b.ts || b.dur - a.dur,
  )) {
    if (scripts.has(name) && ts >= scriptEnds) {
      total += tdur;
      scriptEnds = ts + dur;
    } else if (rendering.has(name) && ts < scriptEnds && ts >= layoutEnds) {
      total -= tdur;
      layoutEnds = ts + dur;
    }
  }
  return total / 1000;
}

/**
 * Milliseconds of script that `work` causes in the page. It is read from a trace, because
 * Chromium's ScriptDuration leaves out microtasks, where promise-based libraries do their work.
 */
export async function scriptTime(page, work) {
  const tracer = await browser();
  await tracer.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await work();
  const { traceEvents } = JSON.parse(await tracer.stopTracing());
  const key = traceEvents.find(({ args }) => args?.data?.type === 'keydown');
  return scriptTimeIn(
    traceEvents.filter(({ ph, pid, tid }) => ph === 'X' && pid === key.pid && tid === key.tid),
  );
}

/** Milliseconds of the main thread's processor time: script, style, layout and paint. */
export async function mainThreadTime(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };
  const before = await read();
  await work();
  return (await read()) - before;
}
