import { printable } from '../printable.ts';
import type { FleetUse } from './wire.ts';

const COLUMNS: Record<string, (use: FleetUse) => string | boolean | null | undefined> = {
  machine: (use) => use.machine,
  project: (use) => use.project,
  alias: (use) => use.alias,
  clients: (use) => use.clients.join(' '),
  server: (use) => use.server,
  version: (use) => use.version,
  decision: (use) => use.decision,
  reasons: (use) => [...new Set(use.reasons.map(({ code }) => code))].join(' '),
  locked: (use) => use.locked,
  guarded: (use) => use.guarded,
  private: (use) => use.private,
  matches: (use) =>
    use.matches.map(({ package: name, version }) => (version ? `${name}@${version}` : name)).join(' '),
  via: (use) => use.matches.map(({ via }) => via.join(' > ')).join(' | '),
  key_id: (use) => use.key_id,
  first_seen: (use) => use.first_seen,
  last_seen: (use) => use.last_seen,
};

// Where a semicolon parts the cells, as in much of Europe, what follows one starts a cell too.
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

const cell = (text: string) => `"${printable(text).replace(FORMULA, "$1'").replaceAll('"', '""')}"`;

/**
 * RFC 4180 text. A cell that a spreadsheet would take for a formula gets an apostrophe in front.
 *
 * @example
 * await writeFile('fleet.csv', formatFleetCsv(page.uses));
 */
export function formatFleetCsv(uses: readonly FleetUse[]): string {
  const rows = uses.map((use) => Object.values(COLUMNS).map((read) => cell(String(read(use) ?? ''))));
  return [Object.keys(COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`).join('');
}
