import { expect, test } from 'vitest';
import { changesNothing } from './changes-nothing.ts';

const address = { line1: '1 High Street', line2: 'Hulme' };
const quote: any = {
  data: {},
  voluntaryExcess: 100,
  insuredAssets: [{ coreAsset: true, data: { miles: 8000 } }],
  insuredProfiles: [
    { policyholder: true, data: { address, licence: { offences: [{ code: 'SP30' }] } } },
    { profileCode: 'p1', data: { job: 'Baker' } },
  ],
  coverOptions: [{ coverGroup: 'legal', active: true }],
};
const change = (changeType, path, value, profileCode?) => ({
  changeType,
  profileCode,
  update: { path, value },
});
const car = (path, value) => change('ASSET_DISCLOSURE_CHANGE', path, value);
const person = (path, value) => change('PROFILE_DISCLOSURE_CHANGE', path, value);
const driver = (value) => change('ADDITIONAL_PROFILE_DISCLOSURE_CHANGE', 'job', value, 'p1');
const legal = (selected) => ({ changeType: 'REQUEST_COVER_OPTION', coverCode: 'legal', selected });

test.each<[string, any[], boolean]>([
  ['no change at all', [], true],
  ['the same answers', [car('miles', 8000), person('address', address), driver('Baker')], true],
  ['a blank left blank', [car('value', null)], true],
  ['the same list', [person('licence.offences', [{ $entry: 0, code: 'SP30' }])], true],
  ['an add-on that it has', [legal(true)], true],
  ['the same excess', [{ changeType: 'SELECT_VOLUNTARY_EXCESS', excess: 100 }], true],
  ['one new answer among old ones', [person('address', address), car('miles', 9000)], false],
  ['a cleared answer', [car('miles', null)], false],
  ['an address with a line fewer', [person('address', { line1: '1 High Street' })], false],
  ["a driver's new job", [driver('Nurse')], false],
  ['an add-on taken off', [legal(false)], false],
  ['no excess', [{ changeType: 'SELECT_VOLUNTARY_EXCESS', excess: 0 }], false],
  ['a driver removed', [{ changeType: 'REMOVE_PROFILE', profileCode: 'p1' }], false],
])('whether %s changes nothing', (_name, changes, expected) => {
  expect(changesNothing(changes, quote)).toBe(expected);
});
