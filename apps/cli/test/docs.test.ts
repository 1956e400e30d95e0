import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createSandbox } from '@census/testkit/programs';
import { expect, test } from 'vitest';
import { createProgram } from '../src/program.ts';
import { blocksOf, commandsOf, ROOT, read } from './support/pages.ts';

const within = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const PAGES = [
  'README.md',
  'SECURITY.md',
  ...['docs', 'docs/guides'].flatMap(within).filter((path) => path.endsWith('.md')),
  ...[...within('packages'), ...within('apps')].map((folder) => `${folder}/README.md`),
].filter((path) => existsSync(join(ROOT, path)));

const everyCommand = (command) => command.commands.flatMap((child) => [child, ...everyCommand(child)]);

const withoutCode = (page) => read(page).replace(/^```[\s\S]*?^```/gm, '');
const anchorsOf = (page) =>
  [...withoutCode(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file and a heading that exist', () => {
  const links = PAGES.flatMap((page) =>
    [
      ...withoutCode(page)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g),
    ].map(([, path, anchor]) => ({ page, target: path ? join(dirname(page), path) : page, anchor })),
  );
  const isDead = ({ target, anchor }) =>
    !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(isDead)).toEqual([]);
});

async function isTaken(args) {
  const program = createProgram({ env: {}, warn() {} });
  for (const command of everyCommand(program)) command.exitOverride().action(() => {});
  return program.parseAsync(args, { from: 'user' }).then(
    () => true,
    () => false,
  );
}

test('the pages show only command lines that the CLI takes', async () => {
  const commands = PAGES.flatMap((page) => blocksOf(read(page), 'sh')).flatMap(commandsOf);
  expect(commands.length).toBeGreaterThan(30);
  for (const args of commands) expect(await isTaken(args), args.join(' ')).toBe(true);
});

test("the README shows its example's real output", async () => {
  const page = read('README.md');
  const [, args] = /-s census (.*)/.exec(page);
  using box = createSandbox({ 'docs/examples/mcp.json': read('docs/examples/mcp.json') });
  expect(await box.census(args.split(' '))).toEqual({
    code: 1,
    stdout: blocksOf(page, 'text')[0],
    stderr: '',
  });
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

/** All our source, without its comments. */
function sourceCode() {
  const sources = ['apps', 'packages']
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(group, name, 'src')))
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((path) => /\.tsx?$/.test(path));
  return sources.map((path) => read(path).replace(/^\s*(?:\/\/|\/?\*).*/gm, '')).join('\n');
}

test('troubleshooting quotes only messages that exist', () => {
  const code = sourceCode();
  const quoted = [...read('docs/troubleshooting.md').matchAll(/^### `(.*)`$/gm)].flatMap(([, text]) =>
    text.split('…'),
  );
  expect(quoted.length).toBeGreaterThan(10);
  expect(quoted.filter((words) => !code.includes(words.trim()))).toEqual([]);
});

test('every command that a message recommends is one that the CLI takes', async () => {
  const recommended = [...sourceCode().matchAll(/`census ([a-z][\w ./:@-]*?)\\?`/g)].map(([, line]) => line);
  // The guard is also spoken of by this name.
  const lines = new Set(recommended.filter((line) => line !== 'guard' && !line.endsWith('--help')));
  expect(lines.size).toBeGreaterThan(10);
  for (const line of lines) expect(await isTaken(line.split(' ')), line).toBe(true);
});
