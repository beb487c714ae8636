import { htmlTemplate, wordsUnder, type Visit } from '#server/platform/index.ts';
import { codeMinutes, type Verdict } from './codes.ts';
import { framed } from './frame.ts';

export type Fault = Exclude<Verdict, 'right'> | 'invalidEmail' | 'tooManyCodes' | 'mailUnavailable';

interface StepView {
  /** Of this sign-in's first step. */
  path: string;
  email: string;
  fault?: Fault;
}

/** `name` is the page's key under `provider` in the wording. */
function page<View extends object>(
  name: string,
  source: string,
): (visit: Visit, view?: View) => string {
  const body = htmlTemplate(source);
  return (visit, view) => {
    const values = { brand: visit.brand.settings.name, minutes: codeMinutes };
    const [say, faults] = ['provider', 'provider.faults'].map((key) =>
      wordsUnder(visit, key, values),
    );
    return framed(
      visit,
      visit.translate(`provider.${name}.title`, values),
      body({ ...view, say, faults }),
    );
  };
}

const endOfField = `{% if fault %}aria-invalid="true" aria-describedby="fault"{% endif %} spellcheck="false" required autofocus>
{% if fault %}<p class="fault" id="fault" role="alert">{{ faults[fault] }}</p>{% endif %}`;

const wayBack = '<div class="others"><a href="/">{{ say.back }}</a></div>';

export const emailPage = page<StepView>(
  'email',
  `<p>{{ say['email.intro'] }}</p>
<form method="post" action="{{ path }}" novalidate>
<label for="email">{{ say['email.label'] }}</label>
<input id="email" name="email" type="email" autocomplete="email" value="{{ email }}" ${endOfField}
<button class="button">{{ say['email.submit'] }}</button>
</form>
${wayBack}`,
);

export const codePage = page<StepView & { resent: boolean; sandbox: boolean }>(
  'code',
  `<p>{{ say['code.sentTo'] }} <strong>{{ email }}</strong>. {{ say['code.lasts'] }}</p>
{% if resent %}<p class="note" role="status">{{ say['code.resent'] }}</p>{% endif %}
<form method="post" action="{{ path }}/code">
<label for="code">{{ say['code.label'] }}</label>
<input id="code" name="code" inputmode="numeric" autocomplete="one-time-code" ${endOfField}
<button class="button">{{ say['code.submit'] }}</button>
</form>
<form class="others" method="post" action="{{ path }}/resend">
<button class="link">{{ say['code.resend'] }}</button><a href="{{ path }}">{{ say['code.otherEmail'] }}</a>
</form>
{% if sandbox %}<p class="note">{{ say['code.sandbox'] }} <a href="/sandbox/mail" target="_blank">{{ say['code.inbox'] }}</a></p>{% endif %}`,
);

/** `form` is the provider's own, which carries its token against forgery. */
export const signOutPage = page<{ form: string }>(
  'signOut',
  `<p>{{ say['signOut.intro'] }}</p>{{ form | raw }}
<button class="button" form="op.logoutForm" name="logout" value="yes">{{ say['signOut.submit'] }}</button>
${wayBack}`,
);

export const problemPage = page(
  'problem',
  `<p>{{ say['problem.intro'] }}</p>
<a class="button" href="/sign-in">{{ say['problem.submit'] }}</a>
${wayBack}`,
);
