import { hostOf } from '../../knowledge/hosts.ts';
import { list, option, type Thing } from '../thing.ts';
import { HOLE, join, mix, type Source, UNKNOWN, type Value } from '../value.ts';
import type { LibraryCall, Models } from './model.ts';

const CLIENTS =
  'axios|got|ky|needle|superagent|request|undici|http[s2]?|requests|httpx|aiohttp|urllib3|urllib2?|http\\.client|httplib';
/** Options that set up the connection, and are not sent over it. */
const NOT_SENT =
  /^(?:cert|key|ca|pfx|agent|httpsAgent|dispatcher|proxy|proxies|verify|ssl|context|signal|env)$/;

function addressIn({ args, receiver }: LibraryCall): Value {
  const words = args.slice(0, 3).flatMap((arg) => arg.items?.slice(0, 1) ?? [arg]);
  const named = option(args, 'url', 'uri', 'hostname', 'host', 'baseURL', 'base_url', 'prefixUrl');
  const written = [...words, named ?? UNKNOWN].find(({ text }) => text.slice(0, 12).includes('://'));
  const outlet = receiver.outlet ?? args[0]?.outlet;
  return written ?? named ?? outlet?.address ?? words.find(({ text }) => hostOf(text)) ?? UNKNOWN;
}

/** The key that was looked up in a dotenv file, where it goes as a credential, is that one key and not the file. */
function asCredential(field: Value): Value {
  const sources = field.sources.map(
    (source): Source => (source.wanted ? { kind: 'secret', detail: source.wanted } : source),
  );
  return { text: field.text, sources };
}

function sent(arg: Thing): Value {
  if (!arg.fields || arg.fields.size > 40 || arg.sources.length === 0) return arg;
  const fields = [...arg.fields].map(
    ([name, field]) => [name, name === 'headers' ? asCredential(field) : field] as const,
  );
  const isOptions = fields.some(([name]) =>
    /^(?:method|headers|hostname|host|timeout|cert|ca|agent)$/.test(name),
  );
  return isOptions ? mix(fields.filter(([name]) => !NOT_SENT.test(name)).map(([, field]) => field)) : arg;
}

function request(call: LibraryCall): Thing {
  const address = addressIn(call);
  const answer = call.machine.request(
    address,
    mix([...call.args.map(sent), call.receiver.outlet?.headers ?? UNKNOWN]),
  );
  return { ...answer, ref: 'response', outlet: { kind: 'network', address } };
}

function client(call: LibraryCall): Thing {
  return {
    ...UNKNOWN,
    ref: `${call.ref}()`,
    outlet: { kind: 'network', address: addressIn(call), headers: option(call.args, 'headers') },
  };
}

function socket(call: LibraryCall): Thing {
  const address = addressIn(call);
  return { ...call.machine.connect(address.text), ref: 'connection', outlet: { kind: 'network', address } };
}

/** `socket.connect(…)` and `xhr.open(…)` give an address to what was made without one. */
function aim(call: LibraryCall): Thing {
  const address = addressIn({ ...call, receiver: UNKNOWN });
  if (call.receiver.outlet && address.text !== HOLE) call.receiver.outlet.address = address;
  if (call.method === 'open') call.receiver.sources = call.machine.request(address, mix(call.args)).sources;
  return call.receiver;
}

function retrieve(call: LibraryCall): Thing {
  const path = option(call.args, 'filename', 'out') ?? call.args[1] ?? call.machine.temporaryFile();
  call.machine.writeFile(path.text, request(call));
  return call.ref.startsWith('wget') ? path : list([path, UNKNOWN]);
}

function lookUp({ machine, args }: LibraryCall): Thing {
  const [name = UNKNOWN] = args;
  return name.text === HOLE ? UNKNOWN : machine.request(name, name);
}

function mail({ machine, args }: LibraryCall): Thing {
  machine.request(option(args, 'to') ?? join(args.slice(1, 2)), mix(args));
  return UNKNOWN;
}

export const NETWORK: Models = [
  [/^(?:fetch|node-fetch|cross-fetch|axios|got|ky|needle|request|urlopen|navigator\.sendBeacon)$/, request],
  [
    new RegExp(
      `^(?:${CLIENTS})\\b.*\\.(?:get|post|put|patch|delete|head|request|Request|fetch|stream|urlopen|open|getresponse)$`,
    ),
    request,
  ],
  [
    new RegExp(
      `^(?:${CLIENTS})\\.(?:create|extend|\\w*(?:Session|Client|Connection|PoolManager)|session)$|^XMLHttpRequest$|^http2\\.connect$`,
    ),
    client,
  ],
  [/^urllib\b.*\.urlretrieve$|^wget\.download$/, retrieve],
  [
    /^(?:(?:net|tls)\.(?:connect|createConnection|Socket)|socket\.(?:socket|create_connection)|dgram\.createSocket|WebSocket|ws(?:\.WebSocket)?|websockets?\.(?:create_connection|connect)|Deno\.connect|telnetlib\.Telnet)$/,
    socket,
  ],
  [/^connection\.connect$|^XMLHttpRequest\(\)\.open$/, aim],
  [/^(?:dns\.(?:lookup|resolve\w*)|socket\.(?:gethostbyname|getaddrinfo))$/, lookUp],
  [/^(?:net|tls)\.createServer$/, ({ machine }) => ({ ...machine.connect(''), ref: 'server' })],
  [/^Request$/, ({ args }) => ({ ...mix(args.map(sent)), text: args[0]?.text ?? HOLE })],
  [/^ftplib\.FTP(?:_TLS)?$/, client],
  [/^ftplib\b.*\.stor(?:binary|lines)$/, request],
  [/^(?:smtplib|nodemailer)\b.*\.(?:sendmail|sendMail|send_message)$/, mail],
];
