import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** What counts as one client: an IPv4 address, or the /64 that an IPv6 subscriber is given whole. */
export function clientNetwork(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const ip = ipaddr.process(address);
  if (ip.kind() === 'ipv4') return ip.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${ip.toString()}/64`).toString()}/64`;
}

/** Whether an address or a host name is this machine's, and so out of a network's reach. */
export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  if (isIP(address)) return ipaddr.process(address).range() === 'loopback';
  return /^(.+\.)?localhost$/i.test(host);
}

/** In the usual notation only, and never a range that takes in everybody. */
export function isAddressOrRange(text: string): boolean {
  const [address = '', bits] = text.split('/');
  if (!isIP(address)) return false;
  return bits === undefined || (ipaddr.isValidCIDR(text) && Number(bits) > 0);
}
