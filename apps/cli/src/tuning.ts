/** A scan runs much code briefly, which V8 does not expect. Bytecode is kept by flags, so set them before it loads. */
export function tuneForScan(): void {
  const { setFlagsFromString } = require('node:v8') as typeof import('node:v8');
  // Each of some 700 patterns would be compiled twice: for an interpreter, then for the processor.
  setFlagsFromString('--no-regexp-tier-up');
  // With less to inline, optimised code is ready while there is still text to read.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
}
