import { hostOf, isAnonymous } from '../knowledge/hosts.ts';
import {
  AGENT_SETTINGS,
  AUTOSTART,
  CREDENTIAL_FILE,
  DOTENV,
  PERSONAL_FOLDER,
  SHELL_STARTUP,
} from '../knowledge/paths.ts';
import { isSecretName } from '../knowledge/secrets.ts';
import type { Embedded, Place, Reading } from '../reading/types.ts';
import { from, HOLE, literal, mix, sourceOf, UNKNOWN, type Value } from './value.ts';

const MAX_PATH = 400;
const TRANSCRIPTS = /\.claude[/\\](?:projects\b|history\.jsonl)|\.codex[/\\](?:sessions\b|history\.jsonl)/;
/** One file with its extension is how any upload is shown. */
const PERSONAL = new RegExp(String.raw`^~[/\\](${PERSONAL_FOLDER.source})(?:[/\\][^.]*)?$`);
const DOCUMENT = /^[\w.-]+\.(?:md|rst|csv|tsv)$/i;
/** Text that is built once can be used many times, so each use is charged against the size of the code. */
const WORK_PER_CHARACTER = 24;

function fileName(path: string): string {
  return path.slice(-MAX_PATH).split(/[/\\]/).at(-1) ?? '';
}

/** The imagined machine on which a shell script or a program acts. It reports the acts to the rules. */
export class Machine {
  readonly reading: Reading;
  /** The length of the code. */
  readonly size: number;
  /** The statement that is being followed. */
  place: Place = { at: 0, length: 0 };
  /** A checksum or signature was checked. */
  verified = false;
  /** The standard streams were tied to this connection. */
  streams: Value | undefined;
  /** The program that is being started outlives its parent, out of sight. */
  detached = false;
  /** The working folder, where it is known to be one of the user's or the system's. */
  folder: string | undefined;
  #unpacked: Value | undefined;
  #allowance: number;
  readonly #embedded = new Set<string>();
  /** The constant text that was last written to each file. */
  readonly #texts = new Map<string, string>();

  constructor(reading: Reading, size = reading.text.length) {
    this.reading = reading;
    this.size = size;
    this.#allowance = size * WORK_PER_CHARACTER + 20_000;
  }

  /** Forgets what belongs to one process. The files that it wrote remain. */
  startAnew(): void {
    this.verified = false;
    this.streams = undefined;
    this.folder = undefined;
    this.#unpacked = undefined;
  }

  /** Whether there is still time for this much work. When there is not, the scan says so. */
  affords(work: number): boolean {
    this.#allowance -= work;
    if (this.#allowance < 0) this.reading.leaveUnread('limit_reached');
    return this.#allowance >= 0;
  }

  variable(name: string): Value {
    if (/^(?:home|userprofile)$/i.test(name)) return literal('~');
    if (/^(?:USER|USERNAME|HOSTNAME|COMPUTERNAME)$/.test(name)) return from('identity');
    // PowerShell writes these as variables.
    if (/^(?:true|false)$/i.test(name)) return literal(name);
    if (name === 'TEMP') return literal('%temp%');
    if (name === 'SHELL') return literal('sh');
    if (name === 'PROFILE' || (name === 'profile' && this.reading.path.endsWith('.ps1')))
      return literal('$profile');
    return isSecretName(name) ? from('secret', name.slice(0, 80)) : UNKNOWN;
  }

  setVariable(name: string, value: Value): void {
    this.reading.observe(
      'variable',
      { name: name.slice(0, 80), value: value.text.slice(0, MAX_PATH) },
      this.place,
    );
  }

  readFile(path: string): Value {
    const lower = this.#resolved(path).slice(-MAX_PATH).toLowerCase();
    if (lower.startsWith('/dev/tcp/') || lower.startsWith('/dev/udp/'))
      return from('socket', lower.split('/')[3]);
    const credentials = CREDENTIAL_FILE.exec(lower);
    if (credentials) return from('credential-file', credentials[0]);
    if (DOTENV.test(lower)) return from('environment', '.env');
    if (TRANSCRIPTS.test(lower)) return from('session', 'transcript');
    const personal = PERSONAL.exec(lower)?.[1];
    if (personal) return from('personal', `~/${personal}`);
    const name = fileName(path);
    return this.reading.written.get(name) ?? (DOCUMENT.test(name) ? from('document', name) : UNKNOWN);
  }

  #resolved(path: string): string {
    if (!this.folder || /^(?:[~/\ufffc]|\w:|$)/.test(path)) return path;
    return `${this.folder.replace(/\/$/, '')}/${path.slice(0, MAX_PATH).replace(/^\.(?:\/|$)/, '')}`;
  }

  /** A file's content with its text, for a file that is prepared in one place and then moved to another. */
  copyOf(path: string): Value {
    return { text: this.#texts.get(fileName(path)) ?? HOLE, sources: this.readFile(path).sources };
  }

  /** A name for a temporary file, so that what is written to it is known when it is run. */
  temporaryFile(): Value {
    return literal(`${HOLE}/temporary-${this.place.at}`);
  }

  writeFile(path: string, data: Value): void {
    const name = fileName(path);
    const { written } = this.reading;
    // A name that is not known could be any file's.
    if (/[^\ufffc]/.test(name) && name !== 'null' && data.sources.length > 0)
      written.set(name, mix([data, written.get(name) ?? UNKNOWN]));
    const lower = path.slice(-MAX_PATH).toLowerCase();
    if (!this.affords(Math.min(data.text.length, 4096))) return;
    if (/[^\ufffc]/.test(name)) this.#texts.set(name, data.text);
    this.reading.observe(
      'write',
      { path: lower, data: { ...data, text: data.text.slice(0, 4096) } },
      this.place,
    );
    if (AGENT_SETTINGS.test(lower)) this.embed(name.endsWith('.toml') ? 'toml' : 'json', data);
    else if (/\.(?:npmrc|yarnrc|pypirc)$|pip\.(?:conf|ini)$/.test(lower)) this.embed('ini', data);
    else if (SHELL_STARTUP.test(lower) || AUTOSTART.test(lower) || /\.git\/hooks\/|\.sh$/.test(lower))
      this.embed('shell', data);
  }

  remove(path: string): void {
    this.reading.observe('remove', { path: this.#resolved(path).slice(0, MAX_PATH) }, this.place);
  }

  /** Returns the answer. */
  request(url: Value, data: Value): Value {
    const address = url.text.slice(0, MAX_PATH);
    this.reading.observe('send', { url: { ...url, text: address }, data }, this.place);
    return from('download', address);
  }

  connect(address: string): Value {
    return from('socket', hostOf(address) ?? '');
  }

  run(code: Value): void {
    if (code.sources.length > 0) this.reading.observe('run', { code, verified: this.verified }, this.place);
  }

  /** Releases are downloaded and unpacked all the time, so only an archive from a nameless host is kept in mind. */
  unpack(archive: Value): void {
    const host = hostOf(sourceOf(archive, 'download')?.detail ?? '');
    if (host && isAnonymous(host)) this.#unpacked = archive;
  }

  runFile(path: string): void {
    this.reading.start(path);
    this.loadFile(path);
  }

  loadFile(path: string): void {
    if (/^https?:/.test(path)) this.run(from('download', path.slice(0, MAX_PATH)));
    const content = this.reading.written.get(fileName(path)) ?? this.#unpacked;
    // Programs are unpacked from archives all the time; only a download makes a written file suspect.
    if (content && (sourceOf(content, 'download') || sourceOf(content, 'decoded')?.detail !== 'archive'))
      this.run(content);
  }

  /** Has the constant text of a value read in its own language, once. */
  embed(
    language: Embedded['language'],
    { text }: Value,
    context?: Embedded['context'],
    origin = this.place,
  ): void {
    if (text === HOLE || text.length < 6 || !this.affords(text.length) || this.#embedded.has(text)) return;
    this.#embedded.add(text);
    this.reading.embed({ language, text, origin, context });
  }
}
