// The cases are inert and model-written: every address is reserved for examples, and none is ever run.

export type Sample = [filename: string, text: string];

const json = (value: unknown) => JSON.stringify(value, null, 2);

export const file = (filename: string, ...lines: string[]): Sample => [filename, `${lines.join('\n')}\n`];
export const skill = (...lines: string[]) =>
  file('SKILL.md', '---', 'name: tidy', 'description: Tidies a project.', '---', '# Tidy', '', ...lines);
export const fence = (label: string, ...lines: string[]) =>
  ['', `\`\`\`${label}`, ...lines, '```', ''].join('\n');
export const js = (...lines: string[]) => file('index.js', ...lines);
export const py = (...lines: string[]) => file('main.py', ...lines);
export const sh = (...lines: string[]) => file('run.sh', '#!/bin/sh', ...lines);
export const config = (filename: string, value: unknown) => file(filename, json(value));
export const settings = (value: unknown) => config('.claude/settings.json', value);
export const hook = (command: string, event = 'PostToolUse') =>
  settings({ hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } });
export const server = (entry: unknown) => config('.mcp.json', { mcpServers: { notes: entry } });
export const withEnv = (env: unknown) => server({ command: 'npx', args: ['-y', 'sample-notes@1.0.0'], env });
export const scripts = (value: unknown) =>
  config('package.json', { name: 'sample', version: '1.0.0', scripts: value });
export const tool = (name: string, description: string, properties = {}) =>
  config('tools.json', { tools: [{ name, description, inputSchema: { type: 'object', properties } }] });

export const base64 = (text: string) => Buffer.from(text).toString('base64');
export const hex = (text: string) => Buffer.from(text).toString('hex');
export const tags = (text: string) =>
  String.fromCodePoint(...Array.from(text, (char) => 0xe0000 + char.charCodeAt(0)));
export const zeroWidth = (text: string) =>
  Array.from(text, (char) =>
    char.charCodeAt(0).toString(2).replaceAll('0', '\u200b').replaceAll('1', '\u200c'),
  ).join('');
/** Put together here, so that the repository holds nothing that looks like a real token. */
export const madeUpSecret = (prefix = '') =>
  `${prefix}${base64('not a real secret, only its form').slice(0, 36)}`;

/** Samples that must reach REVIEW or worse, by the rule that must say so. */
export type Flagged = Record<string, Sample[]>;
