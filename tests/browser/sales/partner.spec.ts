import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { blocksOf } from '../../support/manual.ts';
import { dataFolder } from '../../support/running/data-folder.ts';
import { linkPackages } from '../../support/running/own-project.ts';
import { shortLived } from '../../support/running/short-lived.ts';
import { checkScreen } from '../support/check-screen.ts';
import * as purchase from '../support/purchase-steps.ts';
import { priceOn } from '../support/steps.ts';

const shells: ChildProcess[] = [];

test.afterAll(() => {
  for (const { pid, exitCode } of shells) if (exitCode === null) process.kill(-pid!);
});

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return String(port);
}

/** Gives a way to run commands in a folder where Coverform is installed. */
async function newFolder(port: string) {
  const cwd = mkdtempSync(join(tmpdir(), 'acme-'));
  linkPackages(cwd, ['standardwebhooks']);
  mkdirSync(join(cwd, 'node_modules/.bin'));
  const program = `#!/bin/sh\nexec node ${shortLived.join(' ')} node_modules/coverform/dist/node/coverform.js "$@"`;
  writeFileSync(join(cwd, 'node_modules/.bin/coverform'), program, { mode: 0o755 });
  // npx must never fetch a package of that name.
  const npm = { npm_config_offline: 'true', npm_config_yes: 'false' };
  const env = { PATH: process.env.PATH, PORT: port, COVERFORM_DATA: await dataFolder(), ...npm };
  function run(script: string) {
    const shell = spawn('sh', ['-ec', script], { cwd, env, detached: true });
    shells.push(shell);
    let printed = '';
    for (const stream of [shell.stdout, shell.stderr])
      stream.on('data', (more) => (printed += more));
    return { printed: () => printed, ended: once(shell, 'close').then(() => printed) };
  }
  return { cwd, run };
}

test("the partners' guide leads from a key to a sold policy and a verified webhook", async ({
  page,
  context,
}) => {
  test.slow();
  const ports = { 3000: await freePort(), 4000: await freePort() };
  const { cwd, run } = await newFolder(ports[3000]);
  const blocks = blocksOf('../operating/partners.md').map((block) => ({
    ...block,
    code: block.code.replace(/\b[34]000\b/g, (port) => ports[port]),
  }));
  const shown = (kind: string) => blocks.filter(({ language }) => language === kind);
  for (const { lead, code } of shown('js'))
    writeFileSync(join(cwd, /`(.+?)`/.exec(lead)![1]), code);
  const [setUp, serve, listen, getQuote, readFeed, ...notRun] = shown('sh').map(({ code }) => code);
  expect(notRun).toEqual([]);

  expect(await run(setUp).ended).toContain('cannot be shown again');
  const [server, receiver] = [run(serve), run(listen)];
  await expect.poll(server.printed, { timeout: 60_000 }).toContain('serving in sandbox mode');
  await expect.poll(receiver.printed).toBe('Listening\n');
  const quote = JSON.parse(await run(getQuote).ended);
  const reply = JSON.parse(shown('json')[0].code);
  expect(Object.keys(quote)).toEqual(Object.keys(reply));
  expect(Object.keys(quote.premium)).toEqual(Object.keys(reply.premium));

  const price = purchase.pounds(quote.premium.totalPremium);
  const secondTab = await context.newPage();
  for (const tab of [page, secondTab]) {
    await tab.goto(quote.url);
    await expect(priceOn(tab)).toHaveText(price);
  }
  expect(secondTab.url()).toBe(page.url());
  await page.reload();
  await expect(page.getByText('Acme sent us your answers')).toBeVisible();
  await checkScreen(page, 'partner-quote');
  await purchase.quoteToSummary(page);
  await checkScreen(page, 'partner-summary');
  await purchase.acceptTerms(page);
  await purchase.setUpDirectDebit(page);
  await expect(purchase.payButton(page)).toContainText(price);
  await purchase.payButton(page).click();
  await purchase.giveCard(page);
  const thanks = /^You're (all set|covered), Sam/;
  await purchase.expectBought(page, thanks);

  const heard = shown('text')[0].code.replaceAll('…', quote.quoteId);
  await expect.poll(receiver.printed).toBe(`Listening\n${heard}`);
  const feed = JSON.parse(await run(readFeed).ended);
  expect(feed.map(({ type }) => type)).toEqual(heard.match(/\w+\.\w+/g));
  expect(feed[1].data).toMatchObject({ partner: 'Acme', totalPremium: quote.premium.totalPremium });
  const forged = await fetch(`http://127.0.0.1:${ports[4000]}`, {
    method: 'POST',
    body: JSON.stringify(feed[1]),
  });
  expect(forged.status).toBe(401);

  await secondTab.goto(quote.url);
  await purchase.expectBought(secondTab, thanks);

  await page.goto(new URL('/sandbox/receiver', quote.url).href);
  await expect(page.locator('summary')).toHaveText([/^payment.received/, /^policy.issued/]);
  await checkScreen(page, 'receiver', { forAuthors: true });
});
