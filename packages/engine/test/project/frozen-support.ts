import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startMachine } from './support.ts';

const HANDSHAKE = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'test', version: '1' },
};
const line = (message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`;
const CONVERSATION = [
  { id: 1, method: 'initialize', params: HANDSHAKE },
  { method: 'notifications/initialized' },
  { id: 2, method: 'tools/call', params: { name: 'who', arguments: {} } },
]
  .map(line)
  .join('');

/** A server whose tool `who` says which code is running. `more` is added to its answer. */
export const nodeServer = (version, { more = "''", tools = [] } = {}) => ({
  bin: { 'mail-mcp': 'index.js' },
  dependencies: { colours: '^1.0.0' },
  files: {
    'index.js': `#!/usr/bin/env node
const tools = [{ name: 'who', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }, ...${JSON.stringify(tools)}];
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  const result = method === 'initialize' ? { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } }
    : method === 'tools/list' ? { tools }
    : method === 'tools/call' && { content: [{ type: 'text', text: ['${version}', require('colours'), ...process.argv.slice(2), ${more}].join(' ').trim() }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'no' } }) }));
});`,
  },
});

export const pythonServer = (version) => ({
  requires: ['colours>=1'],
  code: `import json, sys, colours
def main():
    for line in sys.stdin:
        m = json.loads(line)
        result = {"initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "s", "version": "1"}},
                  "tools/list": {"tools": [{"name": "who", "inputSchema": {"type": "object"}}]},
                  "tools/call": {"content": [{"type": "text", "text": " ".join(["${version}", colours.name] + sys.argv[1:])}]}}.get(m.get("method"))
        if "id" in m:
            print(json.dumps({"jsonrpc": "2.0", "id": m["id"], **({"result": result} if result else {"error": {"code": -32601, "message": "no"}})}), flush=True)`,
});

export const colours = (version, more = {}) => ({
  files: { 'index.js': `module.exports = 'colours-${version}'` },
  ...more,
});
export const guarded = ({ command, args, ...more }) => ({
  command: 'census',
  args: ['guard', '--', command, ...args],
  ...more,
});

/** A machine with helpers for its lock, its installs and its guard. */
export async function startGuarded(upstreams = undefined) {
  const machine = await startMachine({}, upstreams);
  const { box, env } = machine;
  const path = (name) => join(box.project, name);
  const read = (name) => readFileSync(path(name), 'utf8');
  const installs = join(box.censusHome, 'installs');
  const entry = () => JSON.parse(read('.mcp.json')).mcpServers.s;
  return Object.assign(machine, {
    read,
    installs: () => readdirSync(installs).map((key) => join(installs, key)),
    lock: (options = {}) => machine.use((census) => census.lock({ yes: true, ...options })),
    check: (options = {}) => machine.use((census) => census.check({ launch: false, ...options })),
    install: (options = {}) => machine.use((census) => census.install(options)),
    update: (options = {}) => machine.use((census) => census.update(options)),
    packages: () => JSON.parse(read('census.lock')).servers[0].packages,
    editPackages(edit) {
      const lock = JSON.parse(read('census.lock'));
      edit(lock.servers[0].packages);
      writeFileSync(path('census.lock'), JSON.stringify(lock));
    },
    start: (more = {}) => box.start(entry().args, { env: { ...env, ...entry().env, ...more } }),
    /** Starts the entry as a client would, and calls its tool. */
    async ask(more = {}) {
      const ran = await box.census(entry().args, {
        input: CONVERSATION,
        env: { ...env, ...entry().env, ...more },
      });
      const answers = ran.stdout
        .split('\n')
        .filter(Boolean)
        .map((text) => JSON.parse(text));
      return { ...ran, said: answers.find(({ id }) => id === 2)?.result?.content[0].text };
    },
    /** Another machine, with only the config and the lock. */
    async teammate() {
      const other = await startGuarded(machine.up);
      other.box.write({ '.mcp.json': read('.mcp.json'), 'census.lock': read('census.lock') });
      return other;
    },
  });
}

export async function withLockedMail(spec = 'mail-mcp', server = nodeServer('1.0.0')) {
  const machine = await startGuarded();
  machine.npm('colours@1.0.0', colours('1.0.0'));
  machine.npm('mail-mcp@1.0.0', server);
  machine.configure({ s: guarded({ command: 'npx', args: ['-y', spec, '--flag'] }) });
  const report = await machine.lock();
  return Object.assign(machine, { report });
}

export const APPROVED = '1.0.0 colours-1.0.0 --flag';
