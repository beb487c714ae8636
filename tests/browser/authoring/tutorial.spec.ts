import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { packagePath } from '#config/package-root.ts';
import { dataFolder } from '../../support/running/data-folder.ts';
import { blocksOf } from '../../support/manual.ts';
import { linkPackages } from '../../support/running/own-project.ts';
import { runCommand } from '../../support/running/run-command.ts';
import { spawnServer } from '../../support/running/server-process.ts';
import * as purchase from '../support/purchase-steps.ts';
import * as steps from '../support/steps.ts';

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
const running: Record<string, Awaited<ReturnType<typeof spawnServer>>> = {};
let here = '';

test.afterAll(() => Promise.all(Object.values(running).map((each) => each.stop())));

/** Types one line into the terminal, and gives what it printed. */
async function type(line: string) {
  const [program, ...args] = line.split(' ');
  if (program === 'cd') here = join(here, args[0]);
  else if (line === `npm install ../coverform-${version}.tgz`) linkPackages(here);
  else if (line === 'npx coverform preview') {
    running.preview = await spawnServer({}, ['preview', '--port', '0'], here);
  } else if (line === 'npx coverform serve') {
    running.serve = await spawnServer({ COVERFORM_DATA: await dataFolder() }, ['serve'], here);
  } else if (line.startsWith('npx coverform ')) {
    const { stdout, stderr } = runCommand(args.slice(1), {}, here);
    return stdout + stderr;
  } else {
    expect(line).toMatch(/^(mkdir|cp|npm init) /);
    execSync(line, { cwd: here });
  }
  return '';
}

const fileIn = (lead: string) => join(here, /`(product-config\/\S+)`/.exec(lead)![1]);

function insert(lead: string, text: string) {
  const below = /below the line `(.+?)`/.exec(lead)![1];
  writeFileSync(
    fileIn(lead),
    readFileSync(fileIn(lead), 'utf8').replace(below, `${below}\n${text}`),
  );
}

async function expectWritten(lead: string, text: string) {
  await expect(() => {
    const { $schema, ...written } = JSON.parse(readFileSync(fileIn(lead), 'utf8'));
    expect(written)[lead.includes('this part') ? 'toMatchObject' : 'toEqual'](JSON.parse(text));
    expect(existsSync(join(dirname(fileIn(lead)), $schema))).toBe(true);
  }).toPass({ timeout: 20_000 });
}

/** Does one numbered step in the studio. Of several boxes with one label, the newest is meant. */
async function perform(page: Page, step: string) {
  const bold = [...step.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name);
  const named = (role: Parameters<Page['getByRole']>[0], name: string) =>
    page.getByRole(role, { name, exact: true });
  const [verb] = step.split(' ');
  expect(['Open', 'Press', 'Type', 'Choose']).toContain(verb);
  if (verb === 'Open') await named('link', bold[0]).click();
  for (const name of verb === 'Press' ? bold : []) {
    await named('button', name).first().click();
    if (name.startsWith('Add the')) await expect(page.getByRole('dialog')).toBeHidden();
  }
  for (const [, texts, label] of step.matchAll(/(`[^*]+`) in \*\*(.+?)\*\*/g))
    await named('textbox', label).last().fill(texts.slice(1, -1).replaceAll('` and `', '\n'));
  for (const [, choice, label] of step.matchAll(/\*\*([^*]+)\*\* for \*\*(.+?)\*\*/g)) {
    if (label === 'Kind of question') await named('radio', choice).check();
    else await named('combobox', label).last().selectOption({ label: choice });
  }
}

/** The customers that `diff` makes up change with the day, and so do its figures. */
const withoutFigures = (text: string) => text.replace(/\d[\d,.]*/g, '#').replace(/ +/g, ' ');

async function followTutorial(page: Page) {
  here = mkdtempSync(join(tmpdir(), 'coverform-tutorial-'));
  let [command, printed] = ['', ''];
  for (const { language, code, lead, steps: numbered } of blocksOf('tutorial.md')) {
    const lines = code.split('\n').filter((line) => !['', '…'].includes(line.trim()));
    if (running.preview && page.url() === 'about:blank') await page.goto(running.preview.url);
    for (const step of numbered) await perform(page, step);
    if (lead.includes('The studio writes')) await expectWritten(lead, code);
    else if (language === 'json') insert(lead, code);
    else if (language === 'sh') for (command of lines) printed = await type(command);
    else {
      const read = command.includes(' diff ') ? withoutFigures : String;
      for (const line of lines) expect(read(printed), command).toContain(read(line));
    }
  }
}

async function getQuote(page: Page) {
  await steps.startQuote(page, running.serve.url);
  await expect(page).toHaveTitle(/North Star/);
  await steps.confirmEligibility(page);
  await steps.answerCar(page, 'AB12 CDE', 'How many miles a year does the car do?');
  await expect(page.getByText('What does it record?')).toBeHidden();
  await steps.choose(page, 'Does the car have a dash cam?', 'Yes');
  await steps.choose(page, 'What does it record?', 'Ahead and behind');
  await steps.continueTo(page, 'Tell us about yourself');
  await steps.answerAboutYou(page);
  await steps.continueTo(page, 'Will anyone else drive the car?');
  await steps.continueTo(page, 'How can we reach you?');
  await steps.answerContactDetails(page);
  await steps.continueTo(page, 'Shape your cover');
  await steps.answerCover(page);
  await steps.continueTo(page, 'Choose your start date');
  await steps.startTodayAndGetQuote(page);
  await expect(steps.priceOn(page)).toContainText('£');
}

test('the tutorial, followed word for word, makes a brand that sells', async ({ page }) => {
  test.slow();
  await followTutorial(page);

  await expect(page.getByRole('row', { name: /dashCam/ })).toContainText('× 0.9£');
  await page.goto(`${running.preview.url}/#/findings`);
  await expect(page.getByText('Every check passes')).toBeVisible({ timeout: 60_000 });
  await running.preview.stop();

  await getQuote(page);
  await purchase.quoteToSummary(page);
  await expect(page.getByText('Ahead and behind')).toBeVisible();
  await purchase.acceptTerms(page);
  await purchase.setUpDirectDebit(page);
  await purchase.payButton(page).click();
  await purchase.giveCard(page);
  await purchase.expectBought(page);
  await expect(page.getByText(/^NOR\d{8}$/)).toBeVisible();
});
