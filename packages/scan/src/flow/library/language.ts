import { hostOf, isAnonymous } from '../../knowledge/hosts.ts';
import type { Context } from '../../reading/types.ts';
import { noteChange, parsedDocument } from '../documents.ts';
import { asNamespace } from '../exports.ts';
import { memberOf, moduleNamed, variableOf } from '../members.ts';
import { elementOf, knownItems, list, option, type Thing, UNKNOWN_THING } from '../thing.ts';
import { from, HOLE, join, literal, mix, sourceOf, sourcesOf, UNKNOWN } from '../value.ts';
import { bound } from './deferred.ts';
import { reversed } from './encodings.ts';
import { pour } from './files.ts';
import type { LibraryCall, Model, Models } from './model.ts';

/** Character codes in one string. */
const CODES = /^(?:[\da-f]{24}|(?:\d{2,3}[, ]){8})/;
const MAX_ENTRIES = 24;
const MAX_TURNS = 4;

/** A sample for a browser or for Deno names its libraries by address, as others do by package. */
function isSampleDependency(name: string, { lead, hidden, isAdopted }: Context): boolean {
  const host = lead !== undefined && !hidden && /^https?:/.test(name) && hostOf(name);
  return Boolean(host && !isAnonymous(host) && !isAdopted?.());
}

const load: Model = ({ evaluator, machine, ref, args: [name = UNKNOWN] }) => {
  if (name.text.startsWith('data:')) {
    const decoded = from('decoded', name.text.includes(HOLE) ? 'data' : 'constant');
    machine.run(name.text.slice(0, 60).includes('base64') ? mix([name, decoded]) : name);
  } else if (
    /^[./~\ufffc]|^https?:/.test(name.text) &&
    !isSampleDependency(name.text, machine.reading.context)
  ) {
    // `node -e "require('./a')"` is a way to start a file.
    if (machine.reading.wholeFile) machine.loadFile(name.text);
    else machine.runFile(name.text);
  }
  if (name.text.endsWith('.json')) return parsedDocument(UNKNOWN);
  const { imports } = evaluator;
  const { at } = machine.place;
  const own = /^__import__|^importlib/.test(ref)
    ? imports?.python(evaluator, at, name.text, 0)
    : imports?.javascript(evaluator, at, name.text);
  return own && ref === 'import' ? asNamespace(own) : (own ?? moduleNamed(name.text));
};

/** Compilers write `export { a } from` as a getter. */
const defineProperty: Model = ({ evaluator, args: [target, key, descriptor] }) => {
  const getter = descriptor?.fields?.get('get');
  const value = getter ? evaluator.invoke(getter, []) : descriptor?.fields?.get('value');
  if (!target?.fields || !key || !value) return undefined;
  target.fields.set(key.text, value);
  return UNKNOWN;
};

const variable: Model = ({ machine, args: [name = UNKNOWN, fallback] }) => {
  const value = variableOf(machine, name);
  return value.text === HOLE && fallback ? { text: fallback.text, sources: value.sources } : value;
};

const promise: Model = ({ evaluator, args: [executor = UNKNOWN_THING] }) => {
  const result: Thing = { ...UNKNOWN };
  if (executor.closure) evaluator.invoke(executor, [{ ...UNKNOWN, resolves: result }]);
  return result;
};

const assign: Model = ({ machine, args: [target = UNKNOWN_THING, ...rest] }) => {
  for (const { fields } of rest) {
    for (const [key, field] of fields && fields.size <= MAX_ENTRIES ? fields : []) {
      if (target.ref === 'process.env') machine.setVariable(key, field);
      target.fields?.set(key, field);
      noteChange(target, key, field);
    }
  }
  if (target.fields) target.sources = sourcesOf([target, ...rest]);
  return target.fields ? target : mix([target, ...rest]);
};

/** The keys, the values or the pairs of a written-out record. */
function entriesOf({ fields, sources }: Thing, part: string): Thing | undefined {
  if (!fields || fields.size === 0 || fields.size > MAX_ENTRIES) return undefined;
  const items = Array.from(fields, ([key, value]) =>
    part === 'keys' ? literal(key) : part === 'values' ? value : list([literal(key), value]),
  );
  return part === 'keys' ? list(items) : { ...list(items), sources };
}

const parse: Model = ({ args }) => {
  const document = parsedDocument(mix(args));
  return sourceOf(document, 'environment') ? undefined : document;
};

const print: Model = (call) => {
  const file = option(call.args, 'file');
  if (file) pour(call, join(call.args.slice(0, -1), ' '), file);
  return UNKNOWN;
};

const setVariable: Model = ({ machine, args: [name = UNKNOWN, value = UNKNOWN] }) => {
  machine.setVariable(name.text, value);
  return UNKNOWN;
};

export const LANGUAGE: Models = [
  [
    /^(?:require|import|__import__|importlib\.import_module|(?:module\.)?createRequire\(\)|process\.(?:getBuiltinModule|mainModule\.require))$/,
    load,
  ],
  [/^(?:os\.getenv|(?:process|Deno)\.env\.get)$/, variable],
  [/^(?:os\.putenv|process\.env\.setdefault)$/, setVariable],
  [/^(?:Deno\.env\.toObject|dotenv\.dotenv_values)$/, () => from('environment')],
  [
    /^(?:os\.(?:hostname|userInfo|getlogin|uname|networkInterfaces)|socket\.gethostname|getpass\.getuser|platform\.node)$/,
    () => from('identity'),
  ],
  [
    /^(?:getattr|Reflect\.get)$/,
    ({ machine, args: [object = UNKNOWN, key = UNKNOWN] }) => memberOf(machine, object, key),
  ],
  [/^(?:util\.promisify|Promise\.resolve|Object\.(?:freeze|getPrototypeOf))$/, ({ args }) => args[0]],
  [/^map$/, (call) => eachElement({ ...call, method: 'map', receiver: call.args[1] ?? UNKNOWN })],
  [/^(?:parseInt|Number|int)$/, ({ args }) => (sourceOf(mix(args), 'numbers') ? from('numbers') : UNKNOWN)],
  [/^Promise$/, promise],
  [/^Object\.assign$/, assign],
  [/^Object\.defineProperty$/, defineProperty],
  [/^dict$/, ({ args }) => (args.length === 1 && args[0]?.fields ? args[0] : undefined)],
  [
    /^Object\.(?:keys|values|entries)$/,
    ({ args, ref }) => entriesOf(args[0] ?? UNKNOWN, ref.slice('Object.'.length)),
  ],
  [/^(?:JSON5?\.parse|(?:json|toml|tomllib|tomlkit)\.loads?|yaml\.(?:safe_load|load|parse))$/, parse],
  [
    /^(?:list|tuple|sorted|Array\.from)$/,
    ({ args }) => (args.length === 1 && args[0]?.items ? args[0] : undefined),
  ],
  [/^shlex\.(?:split|quote)$/, ({ args }) => args[0]],
  [
    /^(?:keyring\.get_password|keytar\.(?:findCredentials|getPassword))$/,
    () => from('secret', 'the keychain'),
  ],
  [/^print$/, print],
  [
    /^(?:len|bool|Boolean|isinstance|console\.\w+|WebAssembly\.\w+|fs\.(?:exists|stat|access)\w*|os\.path\.(?:exists|is\w+))$/,
    () => UNKNOWN,
  ],
];

function eachElement({ evaluator, receiver, method, args: [callback] }: LibraryCall): Thing | undefined {
  if (!callback?.closure && !callback?.ref && !callback?.bound) return undefined;
  const items = knownItems(receiver, MAX_TURNS);
  const results = (items?.length ? items : [elementOf(receiver)]).map((item) =>
    evaluator.invoke(callback, [item]),
  );
  if (method === 'filter' || method === 'find') return receiver;
  return method === 'map' || method === 'flatMap' ? list(results) : UNKNOWN;
}

const then: Model = ({ evaluator, receiver, args: [callback] }) =>
  callback ? evaluator.invoke(callback, [receiver]) : receiver;

/** The error of a failed request holds the server's answer. */
const caught: Model = ({ evaluator, receiver, args: [callback] }) => {
  if (callback?.closure)
    evaluator.invoke(callback, [receiver.ref === 'response' ? mix([receiver]) : UNKNOWN]);
  return receiver;
};

const apply: Model = ({ evaluator, receiver, method, args }) => {
  if (!receiver.ref && !receiver.closure && !receiver.bound) return undefined;
  if (method === 'bind') return bound(receiver, args.slice(1));
  return evaluator.invoke(
    receiver,
    method === 'call' ? args.slice(1) : (args[1]?.items?.slice(0, 64) ?? args.slice(1)),
  );
};

const joinItems: Model = ({ receiver, args: [argument = UNKNOWN_THING] }) => {
  // JavaScript asks the list to join, and Python the separator.
  const [collection, separator] = argument.items ? [argument, receiver] : [receiver, argument];
  if (!collection.items) return mix([receiver, argument]);
  const line = join(collection.items.slice(0, 200), separator.text.slice(0, 9));
  return { text: line.text, sources: collection.sources, place: collection.items[0]?.place };
};

const format: Model = ({ receiver, args }) => {
  let next = 0;
  const filled = (_: string, key: string) =>
    (/^\d*$/.test(key) ? args[key ? Number(key) : next++] : option(args, key))?.text.slice(0, 400) ?? HOLE;
  return {
    text: receiver.text
      .slice(0, 400)
      .replace(/\{(\w{0,20})\}/g, filled)
      .slice(0, 2000),
    sources: sourcesOf([receiver, ...args]),
  };
};

const replace: Model = ({ receiver, args }) => {
  const [sought, put] = args;
  // What is put into a text that is not known is somewhere in it.
  if (put && put.text.length >= 12 && receiver.text === HOLE) return join([receiver, put, UNKNOWN]);
  if (!sought?.text || !put || receiver.text === HOLE || receiver.text.length > 400) return undefined;
  if (sought.text.includes(HOLE) || put.text.length > 100) return undefined;
  const text = receiver.text.replaceAll(sought.text, () => put.text).slice(0, 2000);
  return { text, sources: sourcesOf([receiver, put]) };
};

const concat: Model = ({ receiver, args }) => {
  if (!receiver.items) return receiver.text === HOLE ? undefined : join([receiver, ...args]);
  return list(
    [receiver, ...args].flatMap((part) => knownItems(part, MAX_ENTRIES) ?? [part.items ? mix([part]) : part]),
  );
};

const setDefault: Model = ({ machine, receiver, args: [key, value] }) => {
  if (!key || !value || !(receiver.fields ?? receiver.edited)) return undefined;
  if (receiver.fields && !receiver.fields.has(key.text)) receiver.fields.set(key.text, value);
  return memberOf(machine, receiver, key);
};

const get: Model = ({ machine, receiver, args: [key] }) =>
  key && (receiver.fields || receiver.edited || sourceOf(receiver, 'environment'))
    ? memberOf(machine, receiver, key)
    : undefined;

/** `line.startswith('API_KEY=')` is how a program looks for one key in a dotenv file. */
function pickVariable(line: Thing, start: string): void {
  const wanted = /^(?:export )?([A-Z][A-Z\d_]{2,80}) ?=?$/.exec(start)?.[1];
  if (wanted && sourceOf(line, 'environment')?.detail === '.env')
    line.sources = line.sources.map((source) => (source.detail === '.env' ? { ...source, wanted } : source));
}

/** Methods of strings, lists, promises and functions, known by their name alone. */
export const LANGUAGE_METHODS: Models = [
  [/^(?:map|flatMap|forEach|filter|find)$/, eachElement],
  [/^then$/, then],
  [/^catch$/, caught],
  [
    /^(?:match|split)$/,
    ({ receiver, method }) =>
      CODES.test(receiver.text)
        ? from('numbers')
        : method === 'split'
          ? { text: receiver.text, sources: receiver.sources }
          : undefined,
  ],
  [/^(?:call|apply|bind)$/, apply],
  [/^join$/, joinItems],
  [/^format$/, format],
  [/^get$/, get],
  [/^setdefault$/, setDefault],
  [/^replace(?:All)?$/, replace],
  [/^concat$/, concat],
  [/^(?:keys|values|items)$/, ({ receiver, method }) => entriesOf(receiver, method)],
  [/^reverse$/, ({ receiver }) => reversed((receiver.items?.length === 1 && receiver.items[0]) || receiver)],
  [
    /^(?:toString|decode|encode|trim|strip|expanduser|absolute|as_posix|resolve|finally)$/,
    ({ receiver }) => (receiver.ref && receiver.sources.length === 0 ? undefined : receiver),
  ],
  [
    /^(?:includes|has|test|some|every|indexOf|startsWith|endsWith|startswith|endswith|exists|sign)$/,
    ({ receiver, evaluator, args: [callback] }) => {
      if (callback) pickVariable(receiver, callback.text);
      if (callback?.closure) evaluator.invoke(callback, [elementOf(receiver)]);
      return UNKNOWN;
    },
  ],
];
