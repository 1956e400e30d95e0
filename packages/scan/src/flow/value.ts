/** Stands for text that is only known at run time. */
export const HOLE = '\ufffc';

const MAX_TEXT = 4096;
const MAX_SOURCES_OF_A_KIND = 4;

export type SourceKind =
  /** All variables at once, or a dotenv file. */
  | 'environment'
  | 'credential-file'
  /** A whole folder of the user's own files, or a whole database. */
  | 'personal'
  /** A page or a table, which no reviewer takes for code. */
  | 'document'
  /** One named secret. */
  | 'secret'
  /** The names of the machine and its user. */
  | 'identity'
  /** What a client tells a hook: the prompt, a tool's arguments, its result. */
  | 'session'
  | 'download'
  | 'decoded'
  /** A written-out list of numbers, which may be character codes. */
  | 'numbers'
  | 'socket'
  /** The streams of a running shell. */
  | 'shell';

export interface Source {
  kind: SourceKind;
  /** The file, variable or address. */
  detail: string;
  /** For a line of a dotenv file: the variable that the program looked for in it. */
  wanted?: string;
}

/** What is known of a value without running anything: its constant text, and where its content came from. */
export interface Value {
  text: string;
  sources: readonly Source[];
}

export const UNKNOWN: Value = { text: HOLE, sources: [] };

export function literal(text: string): Value {
  return { text, sources: UNKNOWN.sources };
}

export function from(kind: SourceKind, detail = ''): Value {
  return { text: HOLE, sources: [{ kind, detail }] };
}

export function sourceOf(value: Value, ...kinds: SourceKind[]): Source | undefined {
  return value.sources.find((source) => kinds.includes(source.kind));
}

export function without(value: Value, ...kinds: SourceKind[]): Value {
  return { text: value.text, sources: value.sources.filter((source) => !kinds.includes(source.kind)) };
}

export function sourcesOf(values: readonly Value[]): readonly Source[] {
  let all = UNKNOWN.sources;
  for (const { sources } of values) {
    if (all.length === 0) all = sources;
    else if (sources !== all) for (const source of sources) all = including(all, source);
  }
  return all;
}

function including(all: readonly Source[], source: Source): readonly Source[] {
  const alike = all.filter(({ kind }) => kind === source.kind);
  const known = alike.length >= MAX_SOURCES_OF_A_KIND || alike.some(({ detail }) => detail === source.detail);
  return known ? all : [...all, source];
}

/** A value of unknown text that is made from all of these. */
export function mix(values: readonly Value[]): Value {
  const sources = sourcesOf(values);
  return sources.length === 0 ? UNKNOWN : { text: HOLE, sources };
}

/** Concatenation. The text is cut short, since `a = a + a` would otherwise double it with every line. */
export function join(values: readonly Value[], separator = ''): Value {
  let text = values[0]?.text ?? '';
  for (let index = 1; index < values.length && text.length < MAX_TEXT; index++) {
    text += separator + (values[index]?.text.slice(0, MAX_TEXT) ?? '');
  }
  return { text: text.length > MAX_TEXT ? text.slice(0, MAX_TEXT) : text, sources: sourcesOf(values) };
}
