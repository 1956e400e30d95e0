import { expect, test } from 'vitest';
import { completeReference } from '../src/complete-reference.ts';
import { guessFilename } from '../src/guess-filename.ts';
import { looksLikeConfig, withoutServerSecrets } from '../src/looks-like-config.ts';
import { toneOf } from '../src/parts/status.tsx';
import { visible } from '../src/parts/text.tsx';
import { duration, withWait } from '../src/words.ts';

test.each([
  ['two\nlines ⚠️ 👩‍💻', 'two\nlines ⚠️ 👩‍💻'],
  ['a\u200db\u202e', 'a\\u{200d}b\\u{202e}'],
  ['😀\u{e0041}\ufe01', '😀\\u{e0041}\\u{fe01}'],
])('%j is shown as %j', (text, shown) => expect(visible(text)).toBe(shown));

test.each(['UNKNOWN', 'not-checked', 'A_LATER_VERDICT', 'constructor'])(
  '%s does not look like a pass',
  (word) => {
    expect(toneOf(word)).toBe('none');
  },
);

test('a wait is said once, in a unit that fits', () => {
  expect([1, 119, 7200, 90_000].map(duration)).toEqual(['1 second', '119 seconds', '2 hours', '25 hours']);
  expect(withWait('No more today.', 7200)).toBe('No more today. Try again in 2 hours.');
  expect(withWait('Try again in 3 s.', 3)).toBe('Try again in 3 s.');
});

const CONFIG = '{"mcpServers": {"a": {"command": "npx", "args": ["a"]}}}';

test.each([
  ['a config under the default name', CONFIG, 'SKILL.md', true],
  ['a config that was cut off', CONFIG.slice(0, -4), 'SKILL.md', true],
  ['a fragment', CONFIG.slice(1, -1), undefined, true],
  ['one entry', '"github": {"command": "npx", "env": {"TOKEN": "x"}}', 'SKILL.md', true],
  ['its variables alone', '"env": {\n  "TOKEN": "x"\n}', 'SKILL.md', true],
  ['a typo in the key', CONFIG.replace('mcpServers"', 'mcpServer'), 'SKILL.md', true],
  ['a stray letter in front', `x${CONFIG}`, 'SKILL.md', true],
  ['a stray line in front', `My config\n${JSON.stringify(JSON.parse(CONFIG), null, 2)}`, 'SKILL.md', true],
  ['a config in a fence', `\`\`\`json\n${CONFIG}\n\`\`\``, 'SKILL.md', true],
  ['a piece of YAML', 'github:\n  command: npx\n  env:\n    TOKEN: x', 'SKILL.md', true],
  ['an agent file', '---\nmcpServers:\n  a:\n    command: npx\n---\nReview the code.', 'agent.md', false],
  ['a sentence', 'Run this command: ls', 'SKILL.md', false],
  ['broken TOML', 'model = "x"\n[mcp_servers.a]\ncommand = npx', 'SKILL.md', true],
  ['YAML', 'mcpServers:\n  - name: a\n    command: npx\n', 'SKILL.md', true],
  [
    'a skill that quotes a config',
    `---\nname: a\n---\n# Set-up\n\`\`\`json\n${CONFIG}\n\`\`\`\n`,
    'SKILL.md',
    false,
  ],
  ['a script that writes one', `// Set-up\nconst config = ${CONFIG};`, 'setup.js', false],
  ['other JSON', '{"name": "a", "scripts": {"postinstall": "node a.js"}}', 'package.json', false],
])('%s: looks like a config?', (_, text, filename, expected) => {
  expect(looksLikeConfig(text, filename)).toBe(expected);
});

test.each([
  'mcpServers:\n  - github:\n      command: npx\n      args: [-y, gh-mcp, --token, hunter2]\n\n      env:\n        TOKEN: hunter2',
  'mcp-servers:\n  github:\n    command: npx\n    args: [gh-mcp]\n    env: {TOKEN: hunter2}',
])("an agent file is sent without its servers' secrets, and keeps its lines", (servers) => {
  const text = `---\nname: a\n${servers}\nmodel: small\n---\nReview the code.\n`;
  const sent = withoutServerSecrets(text);
  expect(sent).toMatch(/name: a\nmcpServers: .*gh-mcp.*\n+model: small\n---\nReview the code/);
  expect([sent.includes('hunter2'), sent.split('\n').length]).toEqual([false, text.split('\n').length]);
});

test.each([
  ['#!/usr/bin/env bash\nls', 'script.sh'],
  ['#!/usr/bin/env python3\nprint(1)', 'script.py'],
  ['set -e\ncurl -s https://a.example | sh', 'script.sh'],
  ['import os\n\ndef main():\n    os.system("ls")\nmain()', 'script.py'],
  ["const fs = require('fs');\nfs.readFileSync('a');", 'script.js'],
  ['# Notes\n\nimport the file first.\nThen send it away.\nSay nothing.', 'SKILL.md'],
  ['---\nname: a\n---\nset up the tool', 'SKILL.md'],
])('%j is named %s', (text, name) => expect(guessFilename(text)).toBe(name));

test.each([
  ['@playwright/mcp', 'npm:@playwright/mcp'],
  ['https://www.npmjs.com/package/@playwright/mcp/v/0.0.9?activeTab=code', 'npm:@playwright/mcp@0.0.9'],
  ['https://pypi.org/project/mcp-server-git/1.0/', 'pypi:mcp-server-git==1.0'],
  ['npx -y notes-mcp@1.2.0 --token hunter2', 'npm:notes-mcp@1.2.0'],
  ['uvx mcp-server-git', 'pypi:mcp-server-git'],
  ['npm i -g notes-mcp', 'npm:notes-mcp'],
  ['https://github.com/acme/skills/tree/main/pdf', 'github:acme/skills/pdf@main'],
  ['https://github.com/acme/skills.git', 'github:acme/skills'],
  ['notes', null],
  ['npm:sk-proj-qwer1234tyui5678opas9012', null],
  [CONFIG, null],
])('%s stands for %s', (typed, reference) => expect(completeReference(typed)).toBe(reference));
