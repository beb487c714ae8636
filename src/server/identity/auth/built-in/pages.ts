import { escapeHtml, type Visit } from '#server/platform/index.ts';
import { codeMinutes, type Verdict } from './codes.ts';
import { framed } from './frame.ts';

export type Fault = Exclude<Verdict, 'right'> | 'invalidEmail' | 'tooManyCodes' | 'mailUnavailable';

interface StepView {
  /** Of this sign-in's first step. */
  path: string;
  email: string;
  fault?: Fault;
}

/** The provider's words, as HTML. */
function wordsFor({ brand, translate }: Visit): (key: string) => string {
  const values = { brand: brand.settings.name, minutes: codeMinutes };
  return (key) => escapeHtml(translate([`provider.${key}`], values));
}

function field(visit: Visit, name: string, attributes: string, fault: Fault | undefined): string {
  const say = wordsFor(visit);
  const state = fault ? 'aria-invalid="true" aria-describedby="fault"' : '';
  return `<label for="${name}">${say(`${name}.label`)}</label>
<input id="${name}" name="${name}" ${attributes} ${state} spellcheck="false" required autofocus>
${fault ? `<p class="fault" id="fault" role="alert">${say(`faults.${fault}`)}</p>` : ''}`;
}

export function emailPage(visit: Visit, { path, email, fault }: StepView): string {
  const say = wordsFor(visit);
  const attributes = `type="email" autocomplete="email" value="${escapeHtml(email)}"`;
  return framed(
    visit,
    say('email.title'),
    `<p>${say('email.intro')}</p>
<form method="post" action="${path}" novalidate>
${field(visit, 'email', attributes, fault)}
<button class="button">${say('email.submit')}</button>
</form>
<div class="others"><a href="/">${say('back')}</a></div>`,
  );
}

export function codePage(
  visit: Visit,
  { path, email, fault, resent, sandbox }: StepView & { resent: boolean; sandbox: boolean },
): string {
  const say = wordsFor(visit);
  const inbox = `<a href="/sandbox/mail" target="_blank">${say('code.inbox')}</a>`;
  return framed(
    visit,
    say('code.title'),
    `<p>${say('code.sentTo')} <strong>${escapeHtml(email)}</strong>. ${say('code.lasts')}</p>
${resent ? `<p class="note" role="status">${say('code.resent')}</p>` : ''}
<form method="post" action="${path}/code">
${field(visit, 'code', 'inputmode="numeric" autocomplete="one-time-code"', fault)}
<button class="button">${say('code.submit')}</button>
</form>
<form class="others" method="post" action="${path}/resend">
<button class="link">${say('code.resend')}</button><a href="${path}">${say('code.otherEmail')}</a>
</form>
${sandbox ? `<p class="note">${say('code.sandbox')} ${inbox}</p>` : ''}`,
  );
}

/** `form` is the provider's own, which carries its token against forgery. */
export function signOutPage(visit: Visit, form: string): string {
  const say = wordsFor(visit);
  return framed(
    visit,
    say('signOut.title'),
    `<p>${say('signOut.intro')}</p>${form}
<button class="button" form="op.logoutForm" name="logout" value="yes">${say('signOut.submit')}</button>
<div class="others"><a href="/">${say('back')}</a></div>`,
  );
}

export function problemPage(visit: Visit): string {
  const say = wordsFor(visit);
  return framed(
    visit,
    say('problem.title'),
    `<p>${say('problem.intro')}</p>
<a class="button" href="/sign-in">${say('problem.submit')}</a>
<div class="others"><a href="/">${say('back')}</a></div>`,
  );
}
