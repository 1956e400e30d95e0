import { resolve } from 'node:path';
import { projectFolders, realPath } from '@census/core/node';
import { systemFolder } from './clients/folders.ts';
import { Disk } from './disk.ts';
import { type Area, type Place, userFolders } from './places.ts';
import { findPlugins } from './plugins.ts';
import type { Client, DiscoverOptions, Scope } from './types.ts';

/** Text that a client puts in front of its model. */
export interface InstructionFile {
  /** For a skill, its `SKILL.md`; the folder around it holds the rest of the skill. */
  path: string;
  kind: 'skill' | 'instructions';
  clients: Client[];
  scope: Scope;
  plugin?: string;
}

const CLAUDE_FOLDER: Place[] = [
  'CLAUDE.md',
  'skills/*/SKILL.md',
  'agents/*.md',
  'commands/**/*.md',
  'rules/**/*.md',
].map((pattern) => [pattern, 'claude-code']);

const PROJECT: Place[] = [
  ['AGENTS.md', 'codex', 'copilot', 'cursor', 'opencode', 'amp'],
  ['AGENTS.override.md', 'codex'],
  ['.agents/skills/*/SKILL.md', 'codex', 'amp'],
  ['.codex/skills/*/SKILL.md', 'codex'],
  ['CLAUDE.md', 'claude-code'],
  ['CLAUDE.local.md', 'claude-code'],
  ...CLAUDE_FOLDER.map(([pattern]): Place => [`.claude/${pattern}`, 'claude-code']),
  ['GEMINI.md', 'gemini'],
  ['.gemini/GEMINI.md', 'gemini'],
  ['.gemini/skills/*/SKILL.md', 'gemini'],
  ['.gemini/commands/**/*.toml', 'gemini'],
  ['.cursorrules', 'cursor'],
  ['.cursor/rules/*', 'cursor'],
  ['.cursor/rules/*/*', 'cursor'],
  ['.cursor/commands/*.md', 'cursor'],
  ['.cursor/skills/*/SKILL.md', 'cursor'],
  ['.github/copilot-instructions.md', 'copilot', 'vscode'],
  ['.github/instructions/*.md', 'copilot', 'vscode'],
  ['.github/prompts/*.md', 'vscode'],
  ['.github/agents/*.md', 'copilot', 'vscode'],
  ['.github/skills/*/SKILL.md', 'copilot', 'vscode'],
  ['.windsurfrules', 'windsurf'],
  ['.windsurf/rules/*.md', 'windsurf'],
  ['.clinerules', 'cline'],
  ['.clinerules/*.md', 'cline'],
  ['.roorules', 'roo'],
  ['.roo/rules*/*', 'roo'],
  ['.kiro/steering/*.md', 'kiro'],
  ['.continue/rules/*.md', 'continue'],
  ['.opencode/skill*/*/SKILL.md', 'opencode'],
  ['.opencode/agent*/*.md', 'opencode'],
  ['.opencode/command*/*.md', 'opencode'],
  ['.opencode/plugin*/*.js', 'opencode'],
  ['.opencode/plugin*/*.ts', 'opencode'],
  ['.goosehints', 'goose'],
  ['.rules', 'zed'],
];

/** What clients also load from a folder further down, once they work there. */
const NESTED = PROJECT.filter(([pattern]) =>
  /^(?:AGENTS|CLAUDE|GEMINI|\.(?:agents|claude|cursor)\/)/.test(pattern),
);

export const NESTED_NAMES = new Set(NESTED.map(([pattern]) => pattern.replace(/\/.*/, '')));

const PLUGIN = ['skills/*/SKILL.md', 'agents/*.md', 'commands/*.md', 'GEMINI.md'];

function userAreas(options: DiscoverOptions): Area[] {
  const { claude, codex, copilot, gemini, config } = userFolders(options);
  return [
    [claude, CLAUDE_FOLDER],
    [
      codex,
      [
        ['AGENTS.md', 'codex'],
        ['prompts/*.md', 'codex'],
        ['skills/*/SKILL.md', 'codex'],
      ],
    ],
    [
      copilot,
      [
        ['copilot-instructions.md', 'copilot'],
        ['skills/*/SKILL.md', 'copilot'],
        ['agents/*.md', 'copilot'],
      ],
    ],
    [
      gemini,
      [
        ['GEMINI.md', 'gemini'],
        ['commands/**/*.toml', 'gemini'],
        ['skills/*/SKILL.md', 'gemini'],
      ],
    ],
    [
      options.home,
      [
        ['.agents/skills/*/SKILL.md', 'codex', 'amp'],
        ['.cursor/skills/*/SKILL.md', 'cursor'],
        ['.codeium/windsurf/memories/global_rules.md', 'windsurf'],
        ['.kiro/steering/*.md', 'kiro'],
      ],
    ],
    [
      config,
      [
        ['opencode/AGENTS.md', 'opencode'],
        ['opencode/skill*/*/SKILL.md', 'opencode'],
        ['amp/AGENTS.md', 'amp'],
        ['goose/.goosehints', 'goose'],
      ],
    ],
  ];
}

/**
 * The skills and instruction files that clients started in `cwd` would load. It does not read them.
 *
 * @example
 * const files = findInstructionFiles({ cwd: process.cwd(), home: homedir(), env: process.env });
 */
export function findInstructionFiles(options: Omit<DiscoverOptions, 'paths'>): InstructionFile[] {
  return instructionFiles(options, new Disk(), []);
}

export function instructionFiles(options: DiscoverOptions, disk: Disk, nested: string[]): InstructionFile[] {
  const found = new Map<string, InstructionFile>();
  const add = ([base = '', places]: Area, scope: Scope, plugin?: string): void => {
    for (const [pattern, ...clients] of places) {
      for (const path of disk.expand(base, pattern).filter((candidate) => disk.stat(candidate)?.isFile())) {
        const kind = pattern.endsWith('SKILL.md') ? 'skill' : 'instructions';
        const real = realPath(path);
        const file = found.get(real) ?? { path, kind, clients: [], scope, ...(plugin && { plugin }) };
        found.set(real, { ...file, clients: [...new Set([...file.clients, ...clients])] });
      }
    }
  };
  for (const folder of projectFolders(resolve(options.cwd), resolve(options.home)))
    add([folder, PROJECT], 'project');
  for (const folder of nested) add([folder, NESTED], 'project');
  if (options.scope !== 'project') {
    for (const area of userAreas(options)) add(area, 'user');
    add([systemFolder('claude-code', options), [['CLAUDE.md', 'claude-code']]], 'system');
    for (const { name, folder, client } of findPlugins(options, disk))
      add([folder, PLUGIN.map((pattern) => [pattern, client])], 'plugin', name);
  }
  return [...found.values()];
}
