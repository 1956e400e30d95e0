import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createSandbox } from '@census/testkit/programs';
import { onTestFinished } from 'vitest';
import { openCensus } from '../../src/project/index.ts';

/** A temporary project with Census open in it, both until the test ends. */
export async function projectWith(files: Record<string, unknown>) {
  const box = createSandbox(files);
  const census = await openCensus({ cwd: box.project, home: box.home, env: box.env });
  onTestFinished(async () => {
    await census.close();
    box[Symbol.dispose]();
  });
  const at = (path: string) => join(box.project, path);
  return {
    box,
    census,
    at,
    lockText: () => readFileSync(at('census.lock'), 'utf8'),
    link(path: string, target: string) {
      mkdirSync(dirname(at(path)), { recursive: true });
      symlinkSync(target, at(path));
    },
  };
}
