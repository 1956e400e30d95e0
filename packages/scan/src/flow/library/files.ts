import { parsedDocument } from '../documents.ts';
import { list, option, record, type Thing, UNKNOWN_THING } from '../thing.ts';
import { HOLE, join, literal, mix, sourceOf, sourcesOf, UNKNOWN } from '../value.ts';
import type { LibraryCall, Model, Models } from './model.ts';

function opened({ machine }: LibraryCall, path: Thing, mode: Thing | undefined): Thing {
  const content = /^[wax]/.test(mode?.text ?? '') ? UNKNOWN : machine.readFile(path.text);
  return { ...content, outlet: { kind: 'file', address: path } };
}

/** Moves data into a request, a connection, a file or a shell's input. */
export function pour({ machine }: LibraryCall, data: Thing, target: Thing): void {
  // A buffer in memory keeps what is written to it.
  if (target.items) target.sources = sourcesOf([target, data]);
  if (sourceOf(target, 'shell')) machine.run(data);
  else if (sourceOf(data, 'shell') && sourceOf(target, 'socket')) machine.run(target);
  if (target.outlet?.kind === 'network') machine.request(target.outlet.address, data);
  else if (target.outlet) machine.writeFile(target.outlet.address.text, data);
}

function pipeline(call: LibraryCall): Thing {
  const streams = call.args.filter((arg) => !arg.closure && !arg.text.match(/^\d/));
  pour(call, mix(streams.slice(0, -1)), streams.at(-1) ?? UNKNOWN);
  return UNKNOWN;
}

const write: Model = ({ machine, args: [path = UNKNOWN, data = UNKNOWN_THING] }) => {
  // Emptying each file of a folder is as good as removing it.
  if (data.text === '' && path.text.endsWith('/*')) machine.remove(path.text);
  machine.writeFile(path.text, data);
  return UNKNOWN;
};

const copy: Model = ({ machine, args: [source = UNKNOWN, target = UNKNOWN_THING] }) => {
  machine.writeFile(target.text, machine.copyOf(source.text));
  return UNKNOWN;
};

const remove: Model = ({ machine, args: [path = UNKNOWN] }) => {
  machine.remove(path.text);
  return UNKNOWN;
};

/** One call removes one file, so it matters only in a loop over all of a folder. */
const removeEach: Model = (call) => (call.args[0]?.text.endsWith('/*') ? remove(call) : UNKNOWN);

const temporary: Model = ({ machine, ref }) => {
  const path = machine.temporaryFile();
  if (ref.endsWith('mkstemp')) return list([{ ...path, outlet: { kind: 'file', address: path } }, path]);
  return ref.endsWith('File')
    ? { ...record(new Map([['name', path]])), outlet: { kind: 'file', address: path } }
    : path;
};

const readInto: Model = ({ machine, receiver, args }) => {
  if (receiver.items) receiver.sources = machine.readFile(args[0]?.text ?? '').sources;
  return undefined;
};

const writeTo: Model = (call) => {
  pour(call, call.args[1] ?? UNKNOWN, call.args[0] ?? UNKNOWN);
  return UNKNOWN;
};

/** The paths in a folder. Only a path matters later, so the names are left open. */
const walk: Model = ({ args: [folder = UNKNOWN] }) => list([list([folder, UNKNOWN, UNKNOWN])]);

const joinPath: Model = ({ machine, args }) => {
  const path = join(
    args.filter((arg) => !arg.fields),
    '/',
  );
  // A file whose name is made up at run time is known by the place where that is done.
  return path.text.endsWith(`/${HOLE}`) ? join([path, literal(`-${machine.place.at}`)]) : path;
};

export const FILES: Models = [
  [
    /^(?:fs\.(?:readFile(?:Sync)?|createReadStream)|Deno\.read\w*File\w*|Bun\.file|sqlite3\.connect|better-sqlite3)$/,
    ({ machine, args }) => machine.readFile(args[0]?.text ?? ''),
  ],
  [/^(?:fs\.(?:write|append|output)File(?:Sync)?|Deno\.write\w*File\w*|Bun\.write)$/, write],
  [
    /^(?:fs\.(?:copyFile|copy|cp|rename|symlink)(?:Sync)?|os\.(?:rename|replace|symlink)|shutil\.(?:copy2?|copyfile|copytree|move))$/,
    copy,
  ],
  [/^(?:fs\.(?:rm|rmdir|remove)(?:Sync)?|rimraf(?:\.\w+)?|shutil\.rmtree)$/, remove],
  [/^(?:fs\.unlink(?:Sync)?|os\.(?:remove|unlink))$/, removeEach],
  [
    /^fs\.readJ(?:son|SON)(?:Sync)?$/,
    ({ machine, args }) => parsedDocument(machine.readFile(args[0]?.text ?? '')),
  ],
  [/^fs\.createWriteStream$/, (call) => opened(call, call.args[0] ?? UNKNOWN, literal('w'))],
  [
    /^(?:(?:io\.|os\.|codecs\.|aiofiles\.)?open|fs\.open(?:Sync)?)$/,
    (call) => opened(call, call.args[0] ?? UNKNOWN, option(call.args, 'mode') ?? call.args[1]),
  ],
  [/^tempfile\.(?:mks?temp|NamedTemporaryFile)$/, temporary],
  [/^os\.fdopen$/, ({ args }) => args[0]],
  [/^(?:os\.write|fs\.write(?:Sync)?)$/, writeTo],
  [/^os\.walk$/, walk],
  [/^configparser\.\w*ConfigParser$/, () => ({ ...list([]), ref: 'parser' })],
  [/^parser\.read$/, readInto],
  [/^(?:stream\.pipeline|shutil\.copyfileobj)$/, pipeline],
  [/^(?:os\.homedir|pathlib\.Path\.home)$/, () => literal('~')],
  [
    /^(?:(?:os\.)?path\.(?:posix\.)?(?:join|resolve|normalize|expanduser|expandvars|abspath|realpath)|pathlib\.\w*Path|glob\.i?glob|untildify|expand-tilde|(?:glob|fast-glob)\.(?:sync|globSync))$/,
    joinPath,
  ],
];

/** Methods of paths and streams, known by their name alone. */
export const FILE_METHODS: Models = [
  [/^extractall$/, ({ machine, receiver }) => void machine.unpack(receiver)],
  [/^unlink$/, (call) => removeEach({ ...call, args: [call.receiver] })],
  [/^read_(?:text|bytes)$/, ({ machine, receiver }) => machine.readFile(receiver.text)],
  [/^write_(?:text|bytes)$/, (call) => write({ ...call, args: [call.receiver, call.args[0] ?? UNKNOWN] })],
  [
    /^open$/,
    (call) => (call.receiver.text.length > 1 ? opened(call, call.receiver, call.args[0]) : undefined),
  ],
  [
    /^(?:joinpath|with_name|glob|rglob|iterdir)$/,
    ({ receiver, args }) => join([receiver, ...(args.length > 0 ? args : [UNKNOWN])], '/'),
  ],
  [
    /^(?:write|writelines|writeFile|appendFile|end|send|sendall|sendto|communicate)$/,
    (call) => {
      const [data] = call.args;
      if (data)
        pour(call, data.items ? { ...data, text: join(data.items.slice(0, 64)).text } : data, call.receiver);
      return call.receiver.outlet ? call.receiver : undefined;
    },
  ],
  [
    /^(?:add_header|putheader|set(?:Request)?Header)$/,
    (call) => (call.receiver.outlet ? void pour(call, mix(call.args), call.receiver) : undefined),
  ],
  [
    /^(?:pipe|pipeTo)$/,
    (call) => {
      const [target = UNKNOWN_THING] = call.args;
      pour(call, call.receiver, target);
      return target.outlet ? target : mix([call.receiver, target]);
    },
  ],
];
