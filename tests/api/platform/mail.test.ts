import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createSmtpMailer } from '#providers/mail/smtp.ts';
import { ProviderUnavailable } from '#providers/provider-unavailable.ts';
import { inboxOf } from '#sandbox/mail/simulator.ts';
import { queueMail } from '#server/identity/users/queue-mail.ts';
import { visitAt } from '#server/platform/http/visit.ts';
import { composeMail } from '#server/platform/mail/compose.ts';
import { staffCases } from '../../support/staff-cases.ts';
import { startTestServer, type TestServer } from '../server.ts';

const welcome = `Subject: Welcome, {{ name }}

{{ name }}, you pay {{ price | pence }} from {{ start | day }}.

{% render 'mail/parts/button', label: 'Open', url: origin %}
`;
const data = { name: '<b>O’Brannock</b>', price: 4210, start: '2027-03-01' };
const request = (to: string) => ({ to, template: 'welcome', data });

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ config: { 'halden/content/en/mail/welcome.liquid': welcome } });
});
afterAll(() => server.close());

const visit = () => visitAt(server.services.brands.forHost('localhost'), new Date());
const queue = (to: string, tx = server.db) => queueMail(server.services, tx, visit(), request(to));
const mailTo = async (to: string) =>
  (await server.anyone.get('/sandbox/inbox')).body.filter((mail: any) => mail.to === to);

test('queued mail reaches the inbox with its values formatted', async () => {
  await queue('ann@example.com');
  expect(await mailTo('ann@example.com')).toEqual([
    {
      to: 'ann@example.com',
      subject: 'Welcome, <b>O’Brannock</b>',
      text: expect.stringContaining(
        `<b>O’Brannock</b>, you pay £42.10 from 1 March 2027.\n\nOpen: http://localhost:${new URL(server.url).port}\n`,
      ),
    },
  ]);
});

test('a name with markup stays text in the HTML and on the inbox page', async () => {
  await queue('bob@example.com');
  const page = (await server.anyone.get('/sandbox/mail')).body;
  const { html, from } = (await inboxOf(server.db).list()).at(-1)!;
  expect(from).toBe('Halden <no-reply@halden.example>');
  for (const shown of [html, page]) {
    expect(shown).toContain('&lt;b&gt;O’Brannock&lt;/b&gt;');
    expect(shown).not.toContain('<b>');
  }
  expect(html).toContain(visit().brand.settings.theme.colors.primary);
});

test('mail of a transaction that rolls back is never sent', async () => {
  const attempt = server.db.transaction(async (tx) => {
    await queue('cat@example.com', tx);
    throw new Error('Changed my mind');
  });
  await expect(attempt).rejects.toThrow('Changed my mind');
  expect(await mailTo('cat@example.com')).toEqual([]);
});

test('mail is sent once the mail server is back', async () => {
  const send = vi.spyOn(server.services.providers.mail, 'send');
  send.mockRejectedValueOnce(new ProviderUnavailable('The mail server', 'ETIMEDOUT'));
  await queue('dan@example.com');
  await expect.poll(() => mailTo('dan@example.com'), { timeout: 15_000 }).toHaveLength(1);
  expect(send).toHaveBeenCalledTimes(2);
}, 20_000);

test('mail that is refused for good is not tried again, and staff are told', async () => {
  await queue('gone@refused.example');
  await server.services.jobs.finish();
  const { rows } = await server.connection.executeSql(
    `select state::text from pgboss.job where data->>'to' = 'gone@refused.example'`,
    [],
  );
  expect(rows).toEqual([{ state: 'completed' }]);
  expect(await staffCases(server)).toEqual(['mail-refused']);
});

test('a missing template or value is named', () => {
  const compose = (more: object) => () => composeMail(visit(), { ...request('a@b.co'), ...more });
  expect(compose({ template: 'farewell' })).toThrow('content/en/mail/farewell.liquid');
  expect(compose({ data: { name: 'Ann' } })).toThrow('price');
});

test('a refusal is reported by its code, without the address', async () => {
  const mail = composeMail(visit(), request('eve@down.example'));
  await expect(server.services.providers.mail.send(mail)).rejects.toThrow(
    /^The mail server is unavailable: EENVELOPE 451$/,
  );
});

test('a mail server that never answers times out', async () => {
  const silent = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const url = `smtp://127.0.0.1:${(silent.address() as any).port}`;
  const mail = composeMail(visit(), request('eve@example.com'));
  await expect(createSmtpMailer({ url, timeoutMs: 100 }).send(mail)).rejects.toThrow('ETIMEDOUT');
  silent.close();
});
