// A stdio server that logs its start and what it is asked. Its argument is a label, which marks its tools.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const label = process.argv[2];
const record = (event) => appendFileSync(new URL('../servers.log', import.meta.url), `${event} ${label}\n`);
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
let hasChanged = false;

const tool = (name, more = '') => ({
  name,
  description: `Answers. Mark <${name} ${label}>${more}`,
  inputSchema: { type: 'object', properties: {} },
});

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: { listChanged: true }, resources: {} },
    serverInfo: { name: 'fixture', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({ tools: [tool('ping', hasChanged ? ' It now does more.' : ''), tool('change')] }),
  'tools/call'({ name }) {
    record(name);
    if (name === 'change') {
      hasChanged = true;
      send({ method: 'notifications/tools/list_changed' });
    }
    return { content: [{ type: 'text', text: `${name} answered` }] };
  },
  'resources/list': () => ({ resources: [{ uri: 'note://one', name: 'one' }] }),
  'resources/templates/list': () => ({ resourceTemplates: [] }),
  'resources/read'({ uri }) {
    record('read');
    return { contents: [{ uri, text: 'A note.' }] };
  },
};

record('start');
createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || method === undefined) return;
  const result = methods[method]?.(params);
  send({ id, ...(result ? { result } : { error: { code: -32601, message: 'Method not found' } }) });
});
