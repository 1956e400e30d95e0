import { closeSync, type Dirent, existsSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from '@census/scan/packages';

/** A path that a tool writes. Where its user chooses the name, the content must fit too. */
type Own = [path: RegExp, content?: RegExp];

export interface Layout {
  /** Without this file, the folder is no repository. */
  marker: string;
  own: Own[];
}

const HASH = '[\\da-f]{40,64}';

/** Submodules and worktrees repeat the layout further down. */
const inGit = (...paths: string[]) =>
  new RegExp(`^(?:modules/.+/)?(?:worktrees/[^/]+/)?(?:${paths.join('|')})(?:\\.lock)?$`);

const GIT: Own[] = [
  [
    inGit(
      'objects/[\\da-f]{2}/(?:[\\da-f]{38,62}|tmp_obj_\\w+)',
      `objects/(?:pack|info)/(?:[\\w.-]+/)?[\\w.-]*${HASH}\\.(?:pack|idx|rev|keep|bitmap|promisor|mtimes|graph|midx)`,
      'objects/pack/(?:multi-pack-index|tmp_\\w+)',
      'objects/info/(?:packs|(?:http-)?alternates|commit-graph|commit-graphs/commit-graph-chain)',
      'objects/maintenance',
      '(?:[A-Z_]+_)?HEAD|(?:COMMIT|TAG|NOTES)_EDITMSG|(?:MERGE|SQUASH)_MSG|MERGE_(?:MODE|RR)|AUTO_MERGE|BISECT_[A-Z_]+',
      'config|config\\.worktree|description|index|packed-refs|shallow|commondir|gitdir|locked|gc\\.(?:log|pid)',
      `sharedindex\\.${HASH}|fsmonitor--daemon\\.ipc|gitk\\.cache`,
      'info/(?:exclude|refs|attributes|grafts|sparse-checkout)',
      'hooks/[a-z-]+\\.sample',
      'reftable/(?:tables\\.list|0x[\\da-fx-]+\\.(?:ref|log))',
      `rr-cache/${HASH}/(?:pre|post|this)image(?:\\.\\d+)?`,
      '(?:rebase-merge|rebase-apply|sequencer)/[\\w-]+(?:\\.backup)?',
      `lost-found/(?:commit|other)/${HASH}`,
      `lfs/(?:objects/../../|tmp/|incomplete/)(?:${HASH})?[\\d-]*|lfs/(?:cache/locks/.+|lockcache\\.db)`,
    ),
  ],
  [inGit('refs/.+'), new RegExp(`^(?:${HASH}|ref: refs/[\\w./-]+)?\\s*$`)],
  [inGit('logs/.+'), new RegExp(`^(?:${HASH} ${HASH} |$)`)],
];

const MERCURIAL: Own[] = [
  [/^(?:00changelog\.i|requires|hgrc|branch|bookmarks(?:\.current)?|last-message\.txt|w?lock)$/],
  [/^(?:dirstate|undo)(?:\.(?:backup|bookmarks|branch|desc|dirstate|bck|[\da-f]+))*$/],
  [/^store\/(?:.+\.(?:[idn]|nd|idx|dat|sda|bck)|fncache|phaseroots|requires|obsstore|lock|undo[\w.]*)$/],
  [/^(?:w?cache|merge)\/[\w-]+$|^strip-backup\/[\w-]+\.hg$/],
];

const SUBVERSION: Own[] = [[/^(?:wc\.db(?:-journal)?|entries|format|pristine\/..\/[\da-f]{40}\.svn-base)$/]];

const LAYOUTS = new Map<string, Layout>([
  ['.git', { marker: 'HEAD', own: GIT }],
  ['.hg', { marker: 'requires', own: MERCURIAL }],
  ['.svn', { marker: 'wc.db', own: SUBVERSION }],
]);

/** The layout of a folder in which a version control tool keeps its history. */
export function layoutOf(folder: string, name: string): Layout | undefined {
  const layout = LAYOUTS.get(name);
  return layout && existsSync(join(folder, layout.marker)) ? layout : undefined;
}

function headOf(file: string): string {
  const head = Buffer.alloc(256);
  const descriptor = openSync(file, 'r');
  try {
    return head.toString('latin1', 0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

/** Would the tool itself have put this file at `path`, which counts from its folder? */
export function isOwnFile({ own }: Layout, path: string, file: string, item: Dirent): boolean {
  return own.some(
    ([name, content]) => name.test(path) && (!content || (item.isFile() && content.test(headOf(file)))),
  );
}

const MENTION = /\.(?:git|hg|svn)[\\/][\w./\\-]{0,200}\w/g;
/** Many honest texts name these. One may hold a token, and the other is binary. */
const EVERYDAY = /^\.git\/(?:config|index)$/;
const RUNNER =
  /(?:\b(?:node|bun|deno|python[\d.]*|(?:ba|z|da)?sh|source|perl|ruby)|(?:^|\s)\.) +(?:-\S+ +)*\S*$/;

/** The paths into a history folder that these files name, such as `.git/description`. */
export function mentionedPaths(entries: Entry[]): Set<string> {
  const paths = new Set<string>();
  for (const entry of entries) {
    if (entry.type !== 'file' || !entry.bytes) continue;
    const { buffer, byteOffset, byteLength } = entry.bytes;
    const text = Buffer.from(buffer, byteOffset, byteLength).toString('latin1');
    for (const { 0: written, index } of text.matchAll(MENTION)) {
      const path = written.replace(/[\\/]+(?:\.[\\/]+)*/g, '/');
      if (!EVERYDAY.test(path) || RUNNER.test(text.slice(Math.max(0, index - 80), index))) paths.add(path);
    }
  }
  return paths;
}
