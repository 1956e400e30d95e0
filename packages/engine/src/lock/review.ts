import { canonicalJson, count, type Decision, someOf } from '@census/core';
import { DRIFT_ACTIONS, type DriftVerdict } from '@census/core/drift';
import {
  type Catalog,
  compareCatalog,
  compareIdentity,
  type Difference,
  describeLaunch,
  type LockedServer,
  NOT_LAUNCHED,
} from '@census/lock';
import { type DriftReview, reviewOf } from '../drift/index.ts';
import { scanNewTexts } from '../drift/scan-texts.ts';
import { countPackages, scriptsOf } from '../install/frozen.ts';
import type { FileReview } from './contents/diffs.ts';
import { reviewFiles } from './contents/review-files.ts';
import type { Inspection } from './inspect.ts';
import type { Gap } from './listing.ts';
import type { Machine } from './servers.ts';

/** One server against its record. */
export interface ServerReview {
  alias: string;
  config: string;
  location: { line: number; column: number } | null;
  /** `changed` and `blocked` fail the check. `compatible`: the tools changed, in ways proven to be safe. */
  status: 'unchanged' | 'compatible' | 'changed' | 'blocked' | 'not_checked';
  launch: string;
  version: string | null;
  decision: Decision | null;
  /** The codes of the reasons that led to the decision. */
  reasons: string[];
  differences: Difference[];
  /** The files of a local server that differ. */
  files?: FileReview[];
  /** For an npm or PyPI launch: how many packages the lock holds it to, and whether the guard enforces that. */
  packages?: { count: number; enforced: boolean; moved: string[]; scripts: string[] };
  /** Why it is held to none. */
  not_frozen?: string | undefined;
  /** The number of its tools, if they were listed. */
  tools: number | null;
  verdict: DriftVerdict | null;
  drift: DriftReview | null;
  /** Set if its instructions to the model changed. */
  instructions?: { before: string | null; after: string | null } | undefined;
  /** The prompts that are new or changed, as JSON. */
  prompts?: { name: string; before: string | null; after: string }[];
  /** What a scan finds in text that `drift` does not cover: new instructions and prompts, and a first catalog. */
  warnings?: string[];
  not_checked: Gap[];
  /** What could not be compared, and need not be. */
  notes: string[];
}

/** The lock's folder, and the machine that may hold earlier texts. */
interface Surroundings {
  folder: string;
  machine: Machine;
}

const NOTHING = { location: null, decision: null, reasons: [], tools: null, verdict: null, drift: null };

export function reviewGone({ alias, config, launch, version }: LockedServer): ServerReview {
  const differences: Difference[] = [
    { code: 'removed', message: 'What was locked is no longer in its config.' },
  ];
  const identity = { alias, config, launch: describeLaunch(launch), version };
  return { ...identity, ...NOTHING, status: 'changed', differences, not_checked: [], notes: [] };
}

function unknownsOf(
  { identity, audit }: Inspection,
  locked: LockedServer | null,
): { gaps: Gap[]; notes: string[] } {
  if (locked?.version && !identity.version) {
    return {
      gaps: [{ code: 'version_unknown', message: 'the version that would run could not be found out' }],
      notes: [],
    };
  }
  const { kind } = audit.launch.bridge ?? audit.launch;
  const known = (field: 'version' | 'integrity') => identity[field] !== null && locked?.[field] !== null;
  const unknown = ['npm', 'pypi'].includes(kind)
    ? (['version', 'integrity'] as const).find((field) => !known(field))
    : null;
  return { gaps: [], notes: unknown ? [`Its ${unknown} is not known, here or in the lock.`] : [] };
}

const NOT_ENFORCED =
  'The lock is not enforced: the runner chooses its packages at each start. `census init` puts the guard before it.';

/** The same review, once the guard has been put before the server. */
export const asGuarded = <Review extends ServerReview>(review: Review): Review => ({
  ...review,
  packages: review.packages && { ...review.packages, enforced: true },
  notes: review.notes.filter((note) => note !== NOT_ENFORCED),
});

function packageNotes({ server, packages: { frozen, notFrozen }, moved }: Inspection): string[] {
  if (notFrozen) return [`Its packages are not locked, so its runner chooses them: ${notFrozen}.`];
  if (!frozen || server.isGuarded) return [];
  return [
    NOT_ENFORCED,
    ...(moved.length > 0
      ? [`${count(moved.length, 'dependency has', 'dependencies have')} moved: ${someOf(moved, 5)}.`]
      : []),
  ];
}

function changedPrompts(locked: Catalog | null, current: Catalog): NonNullable<ServerReview['prompts']> {
  const before = new Map(locked?.prompts?.map((prompt) => [prompt.name, canonicalJson(prompt)]));
  return (current.prompts ?? [])
    .map((prompt) => ({
      name: prompt.name,
      before: before.get(prompt.name) ?? null,
      after: canonicalJson(prompt),
    }))
    .filter((prompt) => prompt.before !== prompt.after);
}

/** A local server's files against its record. One from before files were locked is not compared. */
async function reviewLocal(
  { local }: Inspection,
  locked: LockedServer | null,
  { folder, machine }: Surroundings,
) {
  const contents = local?.contents ?? new Map();
  const files = locked?.files ? await reviewFiles({ folder, contents, locked: locked.files }, machine) : [];
  const message = `${count(files.length, 'file')} of its code ${files.length === 1 ? 'differs' : 'differ'} from the lock.`;
  const isUnlocked = locked && !locked.files && contents.size > 0;
  return {
    files,
    differences: files.length > 0 ? [{ code: 'files_changed', message } as const] : [],
    notes: isUnlocked
      ? ['The lock has no record of its files yet; `census lock` makes one.']
      : (local?.notes ?? []),
  };
}

async function warningsOf(locked: Catalog | null, current: Catalog): Promise<string[]> {
  const asTool = (catalog: Catalog) => ({
    name: 'instructions',
    description: catalog.instructions ?? '',
    inputSchema: {},
  });
  const first = locked ? [] : current.tools.map((after) => ({ before: undefined, after }));
  const { findings } = await scanNewTexts([
    { before: locked ? asTool(locked) : undefined, after: asTool(current) },
    ...first,
    ...changedPrompts(locked, current).map(({ name, after }) => ({
      before: undefined,
      after: { name: `prompt ${name}`, inputSchema: JSON.parse(after) },
    })),
  ]);
  return findings
    .filter(({ tier }) => tier !== 'notify')
    .map(({ tool, message, ruleId }) => `${tool}: ${message} [${ruleId}]`);
}

export async function reviewServer(
  inspection: Inspection,
  locked: LockedServer | null,
  surroundings: Surroundings,
): Promise<ServerReview> {
  const { identity, audit, listing, server, packages, moved } = inspection;
  const [was, now] = [listing?.scrub?.(locked?.catalog) ?? locked?.catalog ?? null, listing?.catalog];
  const catalog = locked && now ? compareCatalog(was, now) : null;
  const local = await reviewLocal(inspection, locked, surroundings);
  const differences = [
    ...compareIdentity(locked, identity),
    ...(packages.refusal ? [packages.refusal] : []),
    ...inspection.installNotes.map((message): Difference => ({ code: 'install_changed', message })),
    ...local.differences,
    ...(catalog?.differences ?? []),
  ];
  const verdict = catalog?.verdict ?? null;
  const { gaps, notes } = unknownsOf(inspection, locked);
  if (listing?.gap) gaps.unshift(listing.gap);
  if (!listing && locked?.notListed === NOT_LAUNCHED)
    notes.push('It was locked without being started, so its tools were not compared.');

  function statusOf(): ServerReview['status'] {
    if (listing?.gap?.code === 'blocked') return 'blocked';
    if (differences.length > 0 || (verdict && DRIFT_ACTIONS[verdict] !== 'ACCEPT_CURRENT')) return 'changed';
    if (gaps.length > 0) return 'not_checked';
    return verdict === 'SAFE_ADDITIVE' ? 'compatible' : 'unchanged';
  }

  const { location } = server.entry;
  return {
    alias: identity.alias,
    config: identity.config,
    location: location ? { line: location.line, column: location.column } : null,
    status: statusOf(),
    launch: describeLaunch(identity.launch),
    version: identity.version,
    decision: audit.decision,
    reasons: [
      ...new Set(
        audit.reasons.filter(({ result }) => result === audit.decision.toLowerCase()).map(({ code }) => code),
      ),
    ],
    differences,
    files: local.files,
    packages: packages.frozen && {
      count: countPackages(packages.frozen.packages),
      enforced: server.isGuarded === true,
      moved,
      scripts: scriptsOf(packages.frozen),
    },
    not_frozen: packages.notFrozen,
    prompts: was?.prompts && now ? changedPrompts(was, now) : [],
    tools: now?.tools.length ?? null,
    verdict,
    drift: was && now && catalog?.drift ? await reviewOf(catalog.drift, was.tools, now.tools) : null,
    instructions:
      was && now && was.instructions !== now.instructions
        ? { before: was.instructions, after: now.instructions }
        : undefined,
    warnings: now ? await warningsOf(was, now) : [],
    not_checked: gaps,
    notes: [...notes, ...local.notes, ...packageNotes(inspection)],
  };
}
