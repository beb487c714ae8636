// Each day of cover has one certificate, with the car and drivers that the customer asked for.
import { expect } from 'vitest';
import { readDocument, textOf } from '../documents.ts';
import { answersAt, coverEndOf, driversIn, londonDay, plusDays, type Term } from './day-by-day.ts';
import { storyOf, type Life } from './life.ts';
import type { World } from './world.ts';

const docId = 'policy-certificate';
const items =
  /vehicle (\w+) (\w+) .* law \S+ on (.+?) 4\. .* insurance \S+ on (.+?) 5\..*? to drive (.+?) Provided/;
const dayOf = (printed: string) => londonDay(`${printed} 12:00 UTC`);

/** What is printed on the certificate for a day, or on the one that the customer is given now. */
async function printedOn({ customer }: Life, policyId: string, day?: string) {
  const html = await readDocument(customer.client, policyId, day ? `${docId}?on=${day}` : docId);
  const [, area, letters, from, to, drivers] = items.exec(textOf(html))!;
  return { named: { plate: area + letters, drivers }, from: dayOf(from), to: dayOf(to) };
}

function askedFor(term: Term, day: string) {
  const answers = answersAt(term, `${day} last`);
  const names = ['Sam', ...driversIn(answers).map(({ name }) => name)];
  return { plate: answers.car.plate, drivers: names.map((name) => `${name} Tarrow`).toSorted() };
}

const sorted = ({ plate, drivers }) => ({ plate, drivers: drivers.match(/\w+ \w+/g).toSorted() });

/** Cover that is cancelled at once has some hours of its last day, which may be printed. */
function expectLastDay(to: string, term: Term, told: string) {
  const end = coverEndOf(term);
  const allowed = [plusDays(end, -1), ...(term.endsInDaytime ? [end] : [])];
  expect(allowed, `${told}The certificate runs to ${to}`).toContain(to);
}

async function expectTodaysCertificate(life: Life, term: Term, policyId: string, today: string) {
  const { named, from, to } = await printedOn(life, policyId);
  const told = `${storyOf(life)}On ${today} the certificate runs from ${from} to ${to}\n`;
  expect(from <= today && today <= to, told).toBe(true);
  expectLastDay(to, term, told);
  expect(sorted(named), told).toEqual(askedFor(term, today));
}

/** Goes from each certificate to the next, so every day is compared and few are fetched. */
async function expectEveryDayCertified(life: Life, term: Term, policyId: string, today: string) {
  const listedOn = async (day: string) =>
    (await life.customer.client.get(`/api/documents/policy/${policyId}?on=${day}`)).body.filter(
      (document) => document.docId === docId,
    );
  const end = coverEndOf(term);
  const outside = [plusDays(term.start, -1), term.endsInDaytime ? plusDays(end, 1) : end];
  for (const day of outside)
    expect(await listedOn(day), `${storyOf(life)}${day} has no cover`).toEqual([]);

  for (let [day, lastUntil] = [term.start, '']; day < end;) {
    const told = `${storyOf(life)}The certificate for ${day}\n`;
    const listed = await listedOn(day);
    expect(listed, told).toHaveLength(1);
    const [{ inForceFrom, inForceUntil }] = listed;
    const next = londonDay(inForceUntil);
    expect([londonDay(inForceFrom), inForceFrom >= lastUntil, next > day], told).toEqual([
      day,
      true,
      true,
    ]);

    const { named, from, to } = await printedOn(life, policyId, day);
    // A change can be backdated, but its certificate starts when it is issued.
    const latestStart = life.backdatedOn > day ? life.backdatedOn : day;
    expect(day <= from && from <= latestStart, `${told}starts on ${from}`).toBe(true);
    if (next > today || next >= end) expectLastDay(to, term, told);
    for (; day < next && day < end; day = plusDays(day, 1))
      expect(sorted(named), `${told}on ${day}`).toEqual(askedFor(term, day));
    lastUntil = inForceUntil;
  }
}

const lastCompared = new WeakMap<Term, string>();

/** A term's other days are read again whenever its cover has changed, or `always`. */
export async function expectCertificates({ today, isBehind }: World, life: Life, always = false) {
  for (const [index, term] of life.cover.terms.entries()) {
    const policyId = life.policies[index]?.policyId;
    if (!policyId && isBehind) continue;
    expect(policyId, `${storyOf(life)}No policy starts on ${term.start}`).toBeDefined();
    if (term.start <= today && today < coverEndOf(term))
      await expectTodaysCertificate(life, term, policyId, today);
    const record = JSON.stringify(term);
    if (always || record !== lastCompared.get(term))
      await expectEveryDayCertified(life, term, policyId, today);
    lastCompared.set(term, record);
  }
}
