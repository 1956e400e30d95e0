import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSandbox } from '@census/testkit/programs';
import { startUpstreams } from '@census/testkit/upstreams';
import { describe, expect, test } from 'vitest';
import { createProgram } from '../src/program.ts';

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const within = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const PAGES = [
  'README.md',
  ...within('docs').filter((path) => path.endsWith('.md')),
  ...[...within('packages'), ...within('apps')].map((folder) => `${folder}/README.md`),
].filter((path) => existsSync(join(ROOT, path)));

const blocksOf = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\n([\\s\\S]*?)^\`\`\``, 'gm'))].map(([, block]) => block);

/** The arguments of each `census` command in a shell block. */
function commandsOf(block) {
  return block
    .split(/\n|&&|\|/)
    .map((line) => line.replace(/\s+[#<>].*/, '').trim())
    .filter((line) => line.startsWith('census '))
    .map((line) =>
      [...line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(([, a, b, c]) => a ?? b ?? c).slice(1),
    );
}

const everyCommand = (command) => command.commands.flatMap((child) => [child, ...everyCommand(child)]);

describe.each(PAGES)('%s', (page) => {
  const text = read(page);

  test('links to files that exist', () => {
    const targets = [
      ...text.replace(/^```[\s\S]*?^```|`[^`\n]*`/gm, '').matchAll(/\]\((?!https?:|#)([^)#]+)/g),
    ].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });

  test('shows only command lines that the CLI takes', async () => {
    const commands = blocksOf(text, 'sh').flatMap(commandsOf);
    let taken = 0;
    for (const args of commands) {
      const program = createProgram({ env: {} });
      for (const command of everyCommand(program)) command.action(() => void taken++);
      await program.parseAsync(args, { from: 'user' });
    }
    expect(taken).toBe(commands.length);
  });
});

test("the README shows its example's real output", async () => {
  await using up = await startUpstreams();
  const [shown] = blocksOf(read('README.md'), 'text');
  up.npm.publish('@playwright/mcp', /would run (\S+)/.exec(shown)[1]);
  up.npm.publish('@modelcontextprotocol/server-filesystem', '2025.3.28');
  using box = createSandbox({ 'docs/examples/mcp.json': read('docs/examples/mcp.json') }, up.env);
  expect(await box.census(['audit', 'docs/examples/mcp.json'])).toEqual({
    code: 0,
    stdout: shown,
    stderr: '',
  });
});

test('the quick starts of a developer and a CI job run as written', async () => {
  const [developer, job] = blocksOf(read('docs/quick-start.md'), 'sh');
  using box = createSandbox({
    '.mcp.json': {
      mcpServers: {
        census: { command: process.execPath, args: [join(ROOT, 'apps/cli/dist/bin.js'), 'mcp'] },
      },
    },
    'census.toml': 'allow = ["command:* mcp"]\n',
  });
  for (const args of [developer, job].flatMap(commandsOf)) {
    expect({ args, ...(await box.census(args)) }).toMatchObject({ args, code: 0 });
  }
});

function reference(command) {
  const help = command.createHelp();
  const cell = (text) => text.replaceAll('|', '\\|');
  const options = help.visibleOptions(command).filter(({ long }) => long !== '--help');
  const rows = [
    ...command.registeredArguments
      .filter(({ description }) => description)
      .map((argument) => [argument.name(), help.argumentDescription(argument)]),
    ...options.map((option) => [option.flags, help.optionDescription(option)]),
  ].map(([name, meaning]) => `| \`${cell(name)}\` | ${cell(meaning)} |\n`);
  const description = command.description().replace(/^./, (letter) => letter.toUpperCase());
  const table = rows.length > 0 ? `\n| | |\n|---|---|\n${rows.join('')}` : '';
  return `### \`${help.commandUsage(command).replace(' [options]', '')}\`\n\n${description}.\n${table}`;
}

// The page is also the pin of every command and flag. `vitest run -u` writes it anew.
test('docs/commands.md lists every command and flag', async () => {
  const [written] = /^[\s\S]*?-->\n/.exec(read('docs/commands.md'));
  const generated = everyCommand(createProgram({ env: {} })).map(reference);
  await expect([written, ...generated].join('\n')).toMatchFileSnapshot('../../../docs/commands.md');
});

test('every command that a message recommends is one that the CLI takes', async () => {
  const sources = ['apps', 'packages']
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(group, name, 'src')))
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((path) => /\.tsx?$/.test(path));
  const code = sources.map((path) => read(path).replace(/^\s*(?:\/\/|\/?\*).*/gm, '')).join('\n');
  const recommended = [...code.matchAll(/`census ([a-z][\w ./:@-]*?)\\?`/g)].map(([, line]) => line);
  // The guard is also spoken of by this name.
  const lines = new Set(recommended.filter((line) => line !== 'guard' && !line.endsWith('--help')));
  const refused = [];
  for (const line of lines) {
    const program = createProgram({ env: {}, warn() {} });
    for (const command of everyCommand(program)) command.exitOverride().action(() => {});
    await program.parseAsync(line.split(' '), { from: 'user' }).catch(() => refused.push(line));
  }
  expect(lines.size).toBeGreaterThan(10);
  expect(refused).toEqual([]);
});
