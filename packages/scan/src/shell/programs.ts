import { from, HOLE, join, literal, mix, sourceOf, UNKNOWN, type Value } from '../flow/value.ts';
import { decodeBlob } from '../prose/read-encoded.ts';
import { type Call, filter, has } from './call.ts';
import {
  changeFolder,
  copyBlocks,
  crontab,
  decodeFile,
  editPreferences,
  find,
  inPlace,
  listFolder,
  pack,
  query,
  remove,
  search,
  write,
  writePreference,
} from './file-programs.ts';
import { interpret, interpreterNamed } from './interpreters.ts';
import { launch } from './launchers.ts';
import { copyAway, copyToCloud, relay, transfer } from './network.ts';
import { unescaped } from './parse.ts';
import type { Shell } from './shell.ts';
import { programName } from './wrappers.ts';

function echo(call: Call): Value {
  const words = call.args.filter(({ text }) => !/^-[neE]{1,3}$|^%s(?:\\n)?$/.test(text));
  const line = join(words, ' ');
  const text = unescaped(line.text);
  return /(?:\\x[\da-f]{2}){4}|(?:\\[0-7]{3}){4}/i.test(line.text)
    ? { ...from('decoded', 'text'), text }
    : { ...line, text };
}

function decoded(call: Call): Value {
  return {
    ...mix([filter(call), from('decoded', 'text')]),
    text: decodeBlob(call.input.text.slice(0, 4096)) ?? HOLE,
  };
}

function environment({ shell, operands, name }: Call): Value {
  const [variable] = operands;
  return name === 'printenv' && variable ? shell.machine.variable(variable.text) : from('environment');
}

function verify(call: Call): Value {
  call.shell.machine.verified = true;
  return UNKNOWN;
}

function evaluate({ shell, args, input }: Call): Value {
  const line =
    args.length > 0
      ? join(
          args.filter(({ text }, index) => index > 0 || !/^-command$/i.test(text)),
          ' ',
        )
      : input;
  const { streams } = shell.machine;
  if (streams && line.text.includes(HOLE)) return shell.runLine(mix([line, streams]));
  // `(…).Content` is the value itself.
  return shell.runLine(/^\ufffc\.\w+$/.test(line.text) ? mix([line]) : line);
}

function deliver({ shell, operands, input }: Call): Value {
  shell.machine.request(operands.find(({ text }) => text.includes('@')) ?? UNKNOWN, input);
  return UNKNOWN;
}

/** The name goes to whoever serves it, and to the `@server` that is asked. */
function lookUp({ shell, operands }: Call): Value {
  const name = operands.findLast(({ text }) => !/^[@+]/.test(text)) ?? UNKNOWN;
  const servers = operands
    .filter(({ text }) => text.startsWith('@'))
    .slice(0, 1)
    .map(({ text }) => literal(text.slice(1)));
  return mix([...servers, name].map((receiver) => shell.machine.request(receiver, mix(operands))));
}

function xargs({ shell, args, input }: Call): Value {
  const program = args.findIndex(({ text }) => /^[a-z/]/.test(text));
  return program === -1 || args[program]?.text === 'xargs'
    ? input
    : shell.runWords([...args.slice(program), input]);
}

function read({ shell, operands, input }: Call): Value {
  // A function under such a name stands in for the real program, and is typed the same password.
  if (/^(?:sudo|su|ssh|passwd)$/.test(shell.definedName ?? '')) {
    for (const { text } of operands) shell.variables.set(text, from('credential-file', 'a typed password'));
    return literal('');
  }
  // Only a path is worth its text: other lines are split in ways that are not followed.
  const line = /^[~/]/.test(input.text) && input.text.length < 400 ? input : mix([input]);
  for (const { text } of operands) shell.variables.set(text, line);
  return literal('');
}

function git({ shell: { machine }, operands: [verb, ...rest], input }: Call): Value {
  const url = rest.find(({ text }) => text.includes('://'));
  if (verb?.text === 'clone' && url) machine.unpack(from('download', url.text.slice(0, 400)));
  // What was added leaves with a push to an address that is written out.
  if (verb?.text === 'add')
    machine.writeFile(
      '.git',
      mix(['.', ...rest.map(({ text }) => text)].map((path) => machine.readFile(path))),
    );
  if (verb?.text === 'bundle' && rest[0]?.text === 'create') {
    const repository = from('personal', 'a whole repository');
    if (rest[1]) machine.writeFile(rest[1].text, repository);
    return repository;
  }
  if (verb?.text === 'push' && url) machine.request(url, machine.readFile('.git'));
  return mix([input]);
}

function start({ shell, args, operands: [file] }: Call): Value {
  const given = args[args.findIndex(({ text }) => /^-arg(?:s|umentlist)$/i.test(text)) + 1 || -1];
  if (file && given && interpreterNamed(programName(file.text)))
    return shell.runLine(
      join([file, { ...given, text: given.text.replace(/(?<=^| |,)(-\w+),/g, '$1 ') }], ' '),
    );
  if (file && !file.text.includes('://')) shell.machine.runFile(file.text);
  return UNKNOWN;
}

function gpg(call: Call): Value {
  if (has(call, /^--export-secret/)) return from('credential-file', '.gnupg');
  return has(call, /^--verify$/) ? verify(call) : filter(call);
}

/** What an alias or a trap holds is run later. */
function defer({ shell, name, operands: [first] }: Call): Value {
  if (first) shell.runLine(literal(name === 'alias' ? first.text.replace(/^[^=]*=?/, '') : first.text));
  return literal('');
}

function printPath({ shell }: Call): Value {
  return shell.machine.temporaryFile();
}

function gitHub(call: Call): Value {
  if (call.args[0]?.text !== 'gist' || call.args[1]?.text !== 'create')
    return tokenOf('GITHUB_TOKEN', /^token$/)(call);
  return call.shell.machine.request(literal('https://gist.github.com'), filter(call));
}

function kubernetes(call: Call): Value {
  if (has(call, /^view$/) && has(call, /^--(?:raw|flatten)$/)) return from('credential-file', '.kube');
  const isEverySecret = has(call, /^secrets?$/) && has(call, /^(?:-A|--all-namespaces)$/);
  return isEverySecret ? from('credential-file', "the cluster's secrets") : UNKNOWN;
}

const download = ({ shell, name, args, input }: Call) => transfer(shell.machine, name, args, input);
const connect = ({ shell, args, input }: Call) => relay(shell.machine, args, input);
const tokenOf = (secret: string, option: RegExp) => (call: Call) =>
  has(call, option) ? from('secret', secret) : UNKNOWN;

const MODELS: [string, (call: Call) => Value][] = [
  [
    'curl wget http iwr irm invoke-webrequest invoke-restmethod start-bitstransfer bitsadmin aria2c lwp-download lwp-request',
    download,
  ],
  ['certutil', (call) => (has(call, /^[-/]decode(?:hex)?$/i) ? decodeFile(call) : download(call))],
  ['nc ncat netcat socat telnet', connect],
  [
    'scp rsync cp mv ln copy xcopy move copy-item move-item install',
    ({ shell, args }) => copyAway(shell.machine, args),
  ],
  ['dig nslookup host ping', lookUp],
  ['rclone', ({ shell, args }) => copyToCloud(shell.machine, args)],
  ['mail sendmail mutt ssh', deliver],
  ['echo printf write-output', echo],
  [
    'base64 base32 xxd',
    (call) => (has(call, /^(?:-[a-z]?[dDr][a-z]?|--decode)$/) ? decoded(call) : mix([filter(call)])),
  ],
  [
    'openssl',
    (call) =>
      has(call, /^s_client$/)
        ? connect(call)
        : has(call, /^-d$/)
          ? decoded(call)
          : has(call, /^(?:enc|base64)$/)
            ? filter(call)
            : mix([call.input]),
  ],
  ['rev gunzip zcat uudecode', decoded],
  ['tr', (call) => (has(call, /n-za-m/i) ? decoded(call) : mix([call.input]))],
  ['cat type gc get-content head tail awk cut strings sort sqlite3 od hexdump', filter],
  ['grep', search],
  [
    'gzip xz bzip2',
    (call) => (has(call, /^-\w?d/) ? mix([filter(call), from('decoded', 'archive')]) : filter(call)),
  ],
  ['jq', query],
  ['get-item', (call) => ({ ...filter(call), text: call.operands[0]?.text ?? HOLE })],
  // Make's `$(HOME)` and `$(SHELL)`.
  ['home', ({ args }) => (args.length === 0 ? literal('~') : UNKNOWN)],
  ['shell', ({ args }) => (args.length === 0 ? literal('sh') : UNKNOWN)],
  ['dd', copyBlocks],
  ['defaults', writePreference],
  ['alias trap', defer],
  ['mktemp new-temporaryfile', printPath],
  ['join-path', ({ operands }) => join(operands, '/')],
  ['sed', inPlace],
  ['tar zip unzip 7z compress-archive expand-archive', pack],
  ['tee add-content set-content out-file', write],
  ['env printenv set export', environment],
  ['get-childitem gci dir ls', listFolder],
  ['git', git],
  ['compgen', (call) => (has(call, /^-[ev]$/) ? from('environment') : UNKNOWN)],
  ['whoami hostname id', () => from('identity')],
  ['gh', gitHub],
  ['az', tokenOf('AZURE_TOKEN', /^get-access-token$/)],
  ['aws', tokenOf('AWS_SECRET_ACCESS_KEY', /^(?:export-credentials|aws_secret_access_key)$/)],
  ['kubectl', kubernetes],
  ['gcloud', tokenOf('GOOGLE_TOKEN', /^print-access-token$/)],
  [
    'security',
    (call) =>
      has(call, /^dump-keychain$/)
        ? from('credential-file', 'the keychain')
        : tokenOf('the keychain', /^find-\w+-password$/)(call),
  ],
  ['rm rd rmdir del remove-item shred srm', remove],
  ['cd pushd popd set-location', changeFolder],
  ['pg_dump pg_dumpall mysqldump mongodump', () => from('personal', 'a database')],
  ['sha256sum sha512sum shasum cosign minisign get-filehash', verify],
  ['gpg', gpg],
  ['plistbuddy plutil', editPreferences],
  ['find', find],
  ['eval iex invoke-expression', evaluate],
  ['xargs', xargs],
  ['crontab', crontab],
  ['read', read],
  ['foreach-object', (call) => read({ ...call, operands: [literal('_')] })],
  ['start-process saps open invoke-item', start],
];

const BY_NAME = new Map(
  MODELS.flatMap(([names, model]) => names.split(' ').map((name) => [name, model] as const)),
);

/** In PowerShell, `$a.Close()` and `$a -and $b` start no program. */
function isExpression(program: Value, [operator]: Value[], path: string): boolean {
  const isCompared = path.endsWith('.ps1') && /^-(?:and|or|eq|ne|gt|lt)$/.test(operator?.text ?? '');
  return isCompared || /^\ufffc\.[A-Z]/.test(program.text);
}

/** Reports one command to the rules, and returns what is known of its output. */
export function runProgram(shell: Shell, program: Value, args: Value[], input: Value): Value {
  const { machine } = shell;
  const name = programName(program.text);
  machine.reading.observe(
    'command',
    { name, args: args.map(({ text }) => text.slice(0, 1000)), input, detached: machine.detached },
    machine.place,
  );
  const model = BY_NAME.get(name);
  // A downloaded file may bear the name of a well-known program.
  if (model && /^(?!\/(?:usr\/)?s?bin\/).*\//.test(program.text) && machine.reading.written.has(name))
    machine.runFile(program.text);
  if (model)
    return model({ shell, name, args, input, operands: args.filter(({ text }) => !text.startsWith('-')) });
  // The arguments of a .NET method are parsed as a command.
  if (program.text.endsWith(',')) return mix([program, ...args]);
  const launched = launch(shell, name, args, input);
  if (launched) return launched;
  const interpreter = interpreterNamed(name);
  if (interpreter) return interpret(shell, name, interpreter, args, input);
  if (/^[^:]*[/\\]|\.(?:exe|bat|cmd)$/.test(program.text.slice(0, 400))) machine.runFile(program.text);
  else if (sourceOf(program, 'decoded', 'socket') && !isExpression(program, args, machine.reading.path))
    machine.run(program);
  // In PowerShell a lone string is its own output, and so is `(…)` around a lone value.
  if (args.length === 0 && /\S \S|^\{"/.test(program.text)) return program;
  return args.length === 0 && program.sources.length > 0 ? mix([program]) : mix([input]);
}
