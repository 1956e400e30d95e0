import type { Stamp } from '@census/core';
import { Folded } from '../../parts/blocks.tsx';
import { Code } from '../../parts/text.tsx';
import { plural } from '../../words.ts';

/** Every package that a fresh install would get. */
export function Dependencies({ stamp: { launches } }: { stamp: Stamp }) {
  const installed = launches.flatMap(({ packages = [], dependencies }) =>
    dependencies?.count ? packages : [],
  );
  const names = [...new Set(installed.map(({ name, version }) => `${name}@${version}`))].sort();
  if (names.length === 0) return null;
  return (
    <section id="dependencies" aria-label="Dependencies">
      <Folded summary={`The ${plural(names.length, 'package')} that a fresh install gets`}>
        <ul class="names">
          {names.map((name) => (
            <li>
              <Code of={name} />
            </li>
          ))}
        </ul>
      </Folded>
    </section>
  );
}
