// Census's trees of five real servers against npm's own, and the time that each takes. It asks your npm registry.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AuditEntry } from '@census/core';
import { figure, median } from '../support/figures.ts';
import { FILESYSTEM, newMachine, npm, osv, timed } from '../support/real-npm.ts';

const SERVERS = [
  FILESYSTEM,
  '@upstash/context7-mcp',
  'mcp-remote',
  '@notionhq/notion-mcp-server',
  '@modelcontextprotocol/inspector',
];

async function resolveBoth(name: string) {
  using box = newMachine({
    '.mcp.json': { mcpServers: { s: { command: 'npx', args: ['-y', name] } } },
    'own/package.json': {},
  });
  const auditMs = await timed(() => box.census(['audit']));
  const npmMs = await timed(() =>
    npm(box, 'install', name, '--prefix=own', '--package-lock-only', '--ignore-scripts', '--no-audit'),
  );
  const { components } = JSON.parse((await box.census(['audit', '--format', 'cyclonedx'])).stdout);
  const entry: AuditEntry = JSON.parse((await box.census(['audit', '--format', 'json'])).stdout).files[0]
    .report.entries[0];
  const locked: Record<string, { name?: string; version: string }> = JSON.parse(
    readFileSync(join(box.project, 'own/package-lock.json'), 'utf8'),
  ).packages;
  const installed = new Set(
    Object.entries(locked).flatMap(([path, one]) =>
      path ? `${one.name ?? path.split('node_modules/').at(-1)}@${one.version}` : [],
    ),
  );
  const judged = new Set<string>(
    components.flatMap((one: Record<string, string>) => (one.purl ? `${one.name}@${one.version}` : [])),
  );
  return { auditMs, npmMs, installed, judged, entry, version: locked[`node_modules/${name}`]?.version };
}

const ratios: number[] = [];
for (const name of [FILESYSTEM, FILESYSTEM, ...SERVERS]) {
  const { auditMs, npmMs, installed, judged, entry, version } = await resolveBoth(name);
  if (name === FILESYSTEM && ratios.push(auditMs / npmMs) < 3) continue;
  const missed = [...installed].filter((one) => !judged.has(one));
  figure(`${name} ${entry.version}`, installed.size, 'packages');
  figure(`  missed ${missed.join(' ')}`, missed.length, '', { atMost: 0 });
  figure('  extra', (100 * (judged.size - installed.size + missed.length)) / installed.size, '%', {
    atMost: 5,
  });
  figure("  versions of the server other than npm's", Number(entry.version !== version), '', { atMost: 0 });
}
figure('A first audit, against npm install --package-lock-only', median(ratios), 'times', { atMost: 0.6 });
await osv.close();
