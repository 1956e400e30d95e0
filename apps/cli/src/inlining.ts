/**
 * Node 20 has no middle compiler tier, and in a short scan its optimiser competes with the scan for the processor.
 * With less inlining it has half the work. A code cache holds only for the flags it was made under, so this comes first.
 */
export function limitInlining(): void {
  if (!process.version.startsWith('v20.')) return;
  // Node's own modules have caches too.
  for (const id of ['node:crypto', 'node:os', 'node:tty']) require(id);
  require('node:v8').setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
