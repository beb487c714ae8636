/** For Node. Optimising code and keeping the heap small cost more than a test's process gets back. */
export const shortLived = [
  '--liftoff-only',
  // Later releases refuse to start with this flag.
  ...(process.version.startsWith('v20.') ? ['--interrupt-budget=2000000'] : []),
  '--min-semi-space-size=32',
  '--initial-old-space-size=256',
  '--single-threaded-gc',
];
