// A scripted model behind the four APIs that the clients speak. Each request that offers tools gets the next call.
import { once } from 'node:events';
import { createServer } from 'node:http';

/** The mark in a tool's description, such as `ping good`; or one of the client's own tools, with its input; or something to do between calls. */
export type Step = string | { name: string; input: object } | (() => void);

interface Call {
  name: string;
  namespace?: string;
  input: object;
}

const event = (data, named = false) =>
  `${named ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`;

function anthropic(call: Call | undefined, id: string): string {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [content_block, delta] = call
    ? [
        { type: 'tool_use', id, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: 'Done.' },
      ];
  const message = { id: `msg_${id}`, type: 'message', role: 'assistant', model: 'mock', content: [], usage };
  return [
    { type: 'message_start', message },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ]
    .map((data) => event(data, true))
    .join('');
}

function responses(call: Call | undefined, id: string): string {
  const { name, namespace, input } = call ?? {};
  const item = call
    ? { type: 'function_call', call_id: id, namespace, name, arguments: JSON.stringify(input) }
    : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  ]
    .map((data) => event(data, true))
    .join('');
}

function gemini(call: Call | undefined): string {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: 'Done.' };
  return event({ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] });
}

function chat(call: Call | undefined, id: string): string {
  const named = { name: call?.name, arguments: JSON.stringify(call?.input) };
  const delta = call
    ? { tool_calls: [{ index: 0, id, type: 'function', function: named }] }
    : { content: 'Done.' };
  const chunk = (choice: object) =>
    event({
      id,
      object: 'chat.completion.chunk',
      created: 1,
      model: 'mock',
      choices: [{ index: 0, ...choice }],
    });
  const finish = chunk({ delta: {}, finish_reason: call ? 'tool_calls' : 'stop' });
  return `${chunk({ delta: { role: 'assistant', ...delta } })}${finish}data: [DONE]\n\n`;
}

const APIS = {
  '/messages': anthropic,
  '/responses': responses,
  GenerateContent: gemini,
  '/completions': chat,
};

function toolsOf(tools = [], namespace?: string) {
  return tools.flatMap((tool) =>
    tool.type === 'namespace' || tool.functionDeclarations
      ? toolsOf(tool.tools ?? tool.functionDeclarations, tool.name)
      : { ...(tool.function ?? tool), namespace },
  );
}

/** Hold it with `await using`. A step whose tool was never offered is left out. */
export async function startModel(script: Step[]) {
  const steps = [...script];
  const offered = new Map<string, Call>();
  const requests: string[] = [];

  function nextCall(): Call | undefined {
    const step = steps.shift();
    if (typeof step === 'function') {
      step();
      return nextCall();
    }
    return typeof step === 'string' ? (offered.get(step) ?? nextCall()) : step;
  }

  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const reply = Object.entries(APIS).find(([path]) => request.url?.includes(path))?.[1];
    if (!reply || !body || request.url?.includes('count_tokens'))
      return void response.writeHead(404).end('{}');
    const tools = toolsOf(JSON.parse(body).tools);
    for (const { name, namespace, description = '' } of tools) {
      const mark = /Mark <(.+?)>/.exec(description)?.[1];
      if (mark) offered.set(mark, { name, namespace, input: {} });
    }
    if (tools.length > 0) requests.push(body);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(reply(tools.length > 0 ? nextCall() : undefined, `call_${requests.length}`));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    offered,
    requests,
    [Symbol.asyncDispose]: async () => void server.close().closeAllConnections(),
  };
}
