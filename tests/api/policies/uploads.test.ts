import { afterAll, beforeAll, expect, test } from 'vitest';
import { policyholder } from '../../support/policy.ts';
import { acceptedFiles, pdfOf, plainZip, spreadsheet } from '../../support/sample-files.ts';
import { startTestServer, type TestServer } from '../server.ts';

let server: TestServer;
let owners = 0;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const { pdf, png } = acceptedFiles;
const outcome = ({ status, body }) => `${status} ${body.code ?? body.fileName ?? ''}`.trim();

function uploadCalls(client, policyId: string) {
  const headers = { authorization: `Bearer ${client.token}` };
  const post = async (body: FormData | string, type = {}) => {
    const url = `${server.url}/api/documents/upload/stage/${policyId}`;
    const response = await fetch(url, { method: 'POST', headers: { ...headers, ...type }, body });
    return outcome({ status: response.status, body: await response.json() });
  };
  const listPath = `/api/policies/${policyId}/uploads`;
  return {
    post,
    stage(name: string, content: Buffer = pdf) {
      const form = new FormData();
      form.append('file', new File([new Uint8Array(content)], name));
      return post(form);
    },
    discard: async (name: string) =>
      outcome(await client.delete(`/api/documents/upload/stage/${policyId}/${name}`)),
    commit: async (fileNames: string[], rest = {}) => {
      const body = { fileNames, purpose: 'identity', ...rest };
      return outcome(await client.post(`/api/documents/upload/commit/${policyId}`, body));
    },
    list: () => client.get(listPath),
    download: (id: string) => fetch(`${server.url}${listPath}/${id}`, { headers }),
  };
}

async function newOwner() {
  const owner = await policyholder(server.url, undefined, { email: `o${owners++}@example.com` });
  return { ...owner, files: uploadCalls(owner.client, owner.policyId) };
}

test('a committed file comes back byte for byte, as an attachment with a safe name', async () => {
  const { files } = await newOwner();
  expect(await files.stage('../Zoë; <b>.png', png)).toBe('200 Zoë_ _b_.png');
  expect((await files.list()).body).toEqual([]);
  expect(await files.commit(['Zoë_ _b_.png'], { comment: ' Front ' })).toBe('204');
  const { body: listed } = await files.list();
  expect(listed).toMatchObject([{ size: png.length, purpose: 'identity', comment: 'Front' }]);

  const response = await files.download(listed[0].uploadId);
  expect(Buffer.from(await response.arrayBuffer())).toEqual(png);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'image/png',
    'x-content-type-options': 'nosniff',
    'content-disposition': `attachment; filename="Zo__ _b_.png"; filename*=UTF-8''Zo%C3%AB_%20_b_.png`,
  });
});

test('a file is taken only when its name and its content are of one accepted type', async () => {
  const { files } = await newOwner();
  for (const [extension, content] of Object.entries(acceptedFiles)) {
    const name = `proof.${extension.toUpperCase()}`;
    expect(await files.stage(name, content)).toBe(`200 ${name}`);
  }
  const disguised = {
    'page.pdf': Buffer.from('<html><p>Five years</p>'),
    'photo.pdf': png,
    'empty.png': Buffer.alloc(0),
    'sheet.doc': spreadsheet,
    'archive.docx': plainZip,
  };
  for (const [name, content] of Object.entries(disguised)) {
    expect([name, await files.stage(name, content)]).toEqual([name, '415 file-invalid-content']);
  }
  expect(await files.stage('proof.html')).toBe('415 file-invalid-type');
  expect(await files.stage('pdf')).toBe('415 file-invalid-type');
});

test('a request holds one file, of at most 10,485,760 bytes', async () => {
  const { files } = await newOwner();
  expect(await files.stage('big.pdf', pdfOf(10_485_760))).toBe('200 big.pdf');
  expect(await files.stage('bigger.pdf', pdfOf(10_485_761))).toBe('413 file-too-large');
  const form = new FormData();
  expect(await files.post(form)).toBe('400 one-file-expected');
  for (const name of ['a.pdf', 'b.pdf']) form.append('file', new File([new Uint8Array(pdf)], name));
  expect(await files.post(form)).toBe('400 one-file-expected');
  expect(await files.post('{}', { 'content-type': 'application/json' })).toBe(
    '400 one-file-expected',
  );
});

test('a commit takes all of its files or none, and each only once', async () => {
  const { files } = await newOwner();
  const names = ['a', 'b', 'c', 'd', 'e'].map((stem) => `${stem}.pdf`);
  for (const name of names) await files.stage(name);
  expect(await files.commit(names)).toBe('422 too-many-files');
  expect(await files.commit([])).toBe('400 invalid-request');
  expect(await files.commit(['a.pdf', 'z.pdf'])).toBe('422 invalid-change');
  expect(await files.commit(['a.pdf'], { purpose: 'selfie' })).toBe('422 invalid-change');
  expect((await files.list()).body).toEqual([]);
  expect(await files.commit(names, { purpose: 'no-claims-proof' })).toBe('204');
  expect(await files.commit(names, { purpose: 'no-claims-proof' })).toBe('422 invalid-change');
  expect((await files.list()).body.map(({ fileName }) => fileName)).toEqual(names);
});

test('twenty files can wait, for a day, and two of one name are both kept', async () => {
  const { files } = await newOwner();
  expect(await files.stage('scan.pdf', pdfOf(100))).toBe('200 scan.pdf');
  expect(await files.stage('scan.pdf', pdfOf(100))).toBe('200 scan.pdf');
  for (let copy = 2; copy <= 20; copy += 1) {
    expect(await files.stage('scan.pdf', pdfOf(100 + copy))).toBe(`200 scan (${copy}).pdf`);
  }
  expect(await files.stage('more.pdf')).toBe('409 uploads-full');
  expect(await files.discard('scan.pdf')).toBe('204');
  expect(await files.stage('more.pdf')).toBe('200 more.pdf');
  await server.setNow('2026-12-02T11:00:00Z');
  expect(await files.stage('scan (2).pdf', pdfOf(102))).toBe('200 scan (2).pdf');
  await server.setNow('2026-12-02T13:00:00Z');
  expect(await files.stage('later.pdf')).toBe('200 later.pdf');
  expect(await files.commit(['more.pdf'])).toBe('422 invalid-change');
  expect(await files.commit(['scan (2).pdf'])).toBe('204');
});

test("another's policy and files are not found, and an ended policy takes no more", async () => {
  const [owner, other] = [await newOwner(), await newOwner()];
  await owner.files.stage('a.pdf');
  await owner.files.commit(['a.pdf']);
  const [{ uploadId }] = (await owner.files.list()).body;
  const stranger = uploadCalls(other.client, owner.policyId);
  expect([
    await stranger.stage('b.pdf'),
    await stranger.commit(['a.pdf']),
    await stranger.discard('a.pdf'),
    outcome(await stranger.list()),
  ]).toEqual(Array(4).fill('404 not-found'));
  expect((await stranger.download(uploadId)).status).toBe(404);
  expect((await other.files.download(uploadId)).status).toBe(404);

  await owner.commit((await owner.cancel()).body);
  expect(await owner.files.stage('b.pdf')).toBe('409 policy-ended');
  expect((await owner.files.download(uploadId)).status).toBe(200);
});
