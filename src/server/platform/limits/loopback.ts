/** Whether an address or a host name is this machine's, and so out of a network's reach. */
export function isLoopback(host: string): boolean {
  return /^((::ffff:)?127(\.\d+){3}|::1|\[::1\]|(.+\.)?localhost)$/i.test(host);
}
