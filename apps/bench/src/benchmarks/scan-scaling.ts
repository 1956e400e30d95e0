// Scan time against size, on texts that are built to make a reader or a pattern slow.
import { scanFiles } from '@census/scan';
import { figure } from '../support/figures.ts';
import { HOSTILE_TEXTS, type HostileText } from '../support/hostile-texts.ts';

const LARGE = Number(process.argv[2] ?? 1_000_000);
const STEP = 8;
/** Times below this are noise, and so would their ratio be. */
const FLOOR_MS = 25;

async function cpuMs({ filename, build, beside }: HostileText, size: number): Promise<number> {
  const texts: [string, string][] = [[filename, build(size)], ...(beside?.(size) ?? [])];
  const files = texts.map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
  const start = process.cpuUsage();
  await scanFiles(files);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

let [slowest, steepest] = [0, 0];
for (const text of HOSTILE_TEXTS.filter(({ name }) => name.includes(process.argv[3] ?? ''))) {
  const { name } = text;
  const small = await cpuMs(text, LARGE / STEP);
  const large = await cpuMs(text, LARGE);
  const growth = large / Math.max(small, FLOOR_MS);
  console.log(`  ${name.padEnd(52)} ${small.toFixed(0).padStart(6)} ms ${large.toFixed(0).padStart(7)} ms`);
  slowest = Math.max(slowest, large);
  steepest = Math.max(steepest, growth);
}
figure(`Slowest text of ${LARGE.toLocaleString('en-US')} characters`, slowest, 'ms of CPU');
// Linear time grows 8 times and quadratic time 64 times. The rest of the margin is for the garbage collector.
figure(`Steepest growth for ${STEP} times the size`, steepest, 'times', { atMost: 2 * STEP });
