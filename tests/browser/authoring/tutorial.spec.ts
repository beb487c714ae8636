import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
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

function save(lead: string, text: string) {
  const file = join(here, /`(product-config\/\S+)`/.exec(lead)![1]);
  const below = /below the line `(.+?)`/.exec(lead)?.[1];
  const whole = below ? readFileSync(file, 'utf8').replace(below, `${below}\n${text}`) : text;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, whole);
  expect(existsSync(join(dirname(file), JSON.parse(whole).$schema)), `${file}'s schema`).toBe(true);
}

/** The customers that `diff` makes up change with the day, and so do its figures. */
const withoutFigures = (text: string) => text.replace(/\d[\d,.]*/g, '#').replace(/ +/g, ' ');

async function followTutorial() {
  here = mkdtempSync(join(tmpdir(), 'coverform-tutorial-'));
  let [command, printed] = ['', ''];
  for (const { language, code, lead } of blocksOf('tutorial.md')) {
    const lines = code.split('\n').filter((line) => !['', '…'].includes(line.trim()));
    if (language === 'json') save(lead, code);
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
  await followTutorial();

  await page.goto(running.preview.url);
  await page.getByRole('button', { name: /^Price £/ }).click();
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
