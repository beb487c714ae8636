import { expect, test } from 'vitest';
import { clientNetwork, isAddressOrRange, isLoopback } from './addresses.ts';

test.each([
  ['203.0.113.9', '203.0.113.9'],
  ['::ffff:203.0.113.9', '203.0.113.9'],
  ['2001:db8:0:1:2:3:4:5', '2001:db8:0:1::/64'],
  ['2001:0DB8::1', '2001:db8::/64'],
  ['fe80::1%eth0', 'fe80::/64'],
  ['unknown', 'unknown'],
])('%s counts as the client %s', (address, client) => {
  expect(clientNetwork(address)).toBe(client);
});

test('only this machine is loopback', () => {
  const own = ['127.0.0.1', '127.8.0.1', '::ffff:127.0.0.1', '::1', '[::1]', 'a.localhost'];
  const others = ['0.0.0.0', '::', '203.0.113.9', '127.0.0.1.example.com', 'notlocalhost'];
  expect([...own, ...others].filter(isLoopback)).toEqual(own);
});

test('a proxy is an address, or a range short of everybody', () => {
  const valid = ['10.0.0.1', '10.0.0.0/8', '2001:db8::/32'];
  const invalid = ['10', '10.0.0.0/', '10.0.0.0/33', '0.0.0.0/0', '10.0.0.0/8/8', 'proxy'];
  expect([...valid, ...invalid].filter(isAddressOrRange)).toEqual(valid);
});
