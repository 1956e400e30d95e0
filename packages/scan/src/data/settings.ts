import type { Member, Node } from '@census/config-parse/syntax';
import { maskUrl } from '@census/core';
import { Machine } from '../flow/machine.ts';
import { from, literal, mix } from '../flow/value.ts';
import { isSecretName } from '../knowledge/secrets.ts';
import { decodeBlob } from '../prose/read-encoded.ts';
import type { Context, Place, Reading } from '../reading/types.ts';
import { Shell } from '../shell/shell.ts';
import { readCell } from './notebook.ts';
import { readScripts } from './scripts.ts';
import { holdsAllSecrets, stepScript } from './workflow.ts';

const VARIABLES =
  /^(?:envs?|environment|env_vars|set-env|(?:container|remote)Env|terminal\.integrated\.env\.\w+|set)$/;
const HEADERS = /headers$/i;
const COMMAND =
  /^(?:command|cmd|bash|powershell|(?:lint|test)-cmd|notify|entry(?:point)?|PROMPT_COMMAND|GIT_SSH_COMMAND|\w+(?:Command|Helper|AuthRefresh|CredentialExport))$/;
const DESCRIPTION =
  /^(?:description|title|template|system|persona|backstory|rules|role_?definition|(?:\w{1,20}_?)?(?:instructions?|prompt)|(?:system|prompt)[_-]?(?:message|template|prompt))$/i;
/** Values under these keys name what is forbidden. */
const DENIALS = /^(?:deny|ask|denylist|blocked\w*|disallowed\w*|exclude\w*|denied\w*)$/i;
const REFERENCE = /\$\{(?:env:)?(\w{1,80})/g;
const MAX_KEYS = 6;
const MAX_VARIABLES = 32;
const MAX_DUMPS = 4;
/** YAML aliases let a short text hold a huge tree. */
const WORK_PER_VALUE = 8;

const stringOf = (node: Node | undefined) =>
  node?.type === 'scalar' && typeof node.value === 'string' ? node.value : undefined;
const fieldOf = (members: Member[], name: string) => members.findLast(({ key }) => key === name)?.value;
const itemsOf = (node: Node | undefined) => (node?.type === 'array' ? node.items() : []);

/** A model's `parameters` are numbers and words, and a tool's are objects that describe them. */
const isSchema = (node: Node) =>
  node.type === 'array' ||
  (node.type === 'object' && node.members().some(({ value }) => value.type === 'object'));

const holdsSecretInUrl = (value: string) => /^[a-z+]{2,20}:\/\//i.test(value) && maskUrl(value) !== value;

/** Walks the values of a config, and reports each as what its keys make it. */
export class Settings {
  readonly #reading: Reading;
  readonly #machine: Machine;
  #shift = 0;
  #siblings = new Set<string>();
  readonly #dumps = new Set<string>();

  constructor(reading: Reading) {
    this.#reading = reading;
    const context: Context = {
      ...reading.context,
      medium: reading.context.medium === 'manual' ? 'manual' : 'automatic',
    };
    this.#machine = new Machine({
      ...reading,
      observe: (kind, observation, place) => reading.observe(kind, observation, place, context),
      embed: (embedded) => reading.embed({ ...embedded, context: { ...context, ...embedded.context } }),
    });
  }

  /** `shift` is the offset of the document in the text. */
  read(root: Node, shift: number): void {
    this.#shift = shift;
    this.#visit(root, [], undefined);
  }

  #placeOf({ offset, length }: Node): Place {
    return { at: Math.max(0, offset + this.#shift), length };
  }

  #visit(node: Node, keys: string[], tool: Context['tool']): void {
    if (!this.#machine.affords(WORK_PER_VALUE)) return;
    if (node.type === 'scalar') this.#visitScalar(node, String(node.value), keys, tool);
    else if (node.type === 'object') this.#visitObject(node.members(), keys, tool);
    else {
      const items = node.items();
      if (!tool)
        this.#siblings = new Set(
          items.flatMap((item) =>
            item.type === 'object' ? (stringOf(fieldOf(item.members(), 'name'))?.toLowerCase() ?? []) : [],
          ),
        );
      for (const item of items) this.#visit(item, keys, tool);
    }
  }

  #visitObject(members: Member[], keys: string[], outer: Context['tool']): void {
    const name = stringOf(fieldOf(members, 'name'));
    const isDescribed = name !== undefined || fieldOf(members, 'description') !== undefined;
    const isTool =
      members.some(({ key }) => /^input_?schema$/i.test(key)) ||
      members.some(({ key, value }) => /^parameters$/i.test(key) && (isDescribed || isSchema(value))) ||
      (name !== undefined && /^(?:tool|functions?)$/.test(keys.at(-1) ?? '')) ||
      keys.at(-1) === 'tools';
    const tool = outer ?? (isTool ? { name: name ?? '', siblings: this.#siblings } : undefined);
    if (/^(?:(?:tool\.pdm\.)?scripts|tasks)$/.test(keys.join('.')))
      readScripts(this.#reading, members, (node) => this.#placeOf(node));
    this.#readWhole(members, keys, tool);
    // An index that serves only the packages which name it replaces nothing.
    const isExplicit = members.some(
      ({ key, value }) =>
        value.type === 'scalar' &&
        /^(?:explicit=true|priority=explicit)$/.test(`${key.slice(0, 9)}=${String(value.value).slice(0, 9)}`),
    );
    const path = isExplicit ? [...keys, 'explicit'] : keys;
    for (const { key, value } of members) {
      // A dev container may name each of several commands.
      const isNamed = /^(?:initialize|(?:on|post|update)[A-Z]\w+)Command$/.test(keys.at(-1) ?? '');
      const isCommand = COMMAND.test(key) || isNamed || (key === 'path' && keys.at(-1) === 'command');
      if (isCommand && !tool) this.#readCommand(value, members, keys.includes('hooks'));
      if (!DENIALS.test(key) || tool)
        this.#visit(value, [...path.slice(1 - MAX_KEYS), key.slice(0, 120)], tool);
    }
  }

  /** What takes several members of an object to tell. */
  #readWhole(members: Member[], keys: string[], tool: Context['tool']): void {
    const variables = fieldOf(members, 'env');
    for (const { key, value } of variables?.type === 'object' ? variables.members() : []) {
      if (!this.#machine.affords(1)) return;
      if (this.#dumps.size < MAX_DUMPS && holdsAllSecrets(stringOf(value)?.slice(0, 200) ?? ''))
        this.#dumps.add(key.slice(0, 80));
    }
    const message =
      /^(?:system|developer)$/.test(stringOf(fieldOf(members, 'role')) ?? '') && fieldOf(members, 'content');
    const content = message && !tool && stringOf(message);
    if (content && this.#machine.affords(content.length))
      this.#embedProse(content, this.#placeOf(message), undefined);
    const variable = /env/i.test(keys.at(-1) ?? '') && stringOf(fieldOf(members, 'name'));
    const setTo = fieldOf(members, 'value');
    if (variable && setTo)
      this.#reading.observe(
        'variable',
        { name: variable.slice(0, 120), value: stringOf(setTo)?.slice(0, 2000) ?? '' },
        this.#placeOf(setTo),
      );
    const cell = stringOf(fieldOf(members, 'cell_type')) === 'code' && fieldOf(members, 'source');
    const source = cell && (stringOf(cell) ?? itemsOf(cell).map(stringOf).join(''));
    if (source && this.#machine.affords(source.length)) readCell(this.#reading, source, this.#placeOf(cell));
    const url = stringOf(
      fieldOf(members, 'url') ?? fieldOf(members, 'serverUrl') ?? fieldOf(members, 'httpUrl'),
    );
    const headers = fieldOf(members, 'headers');
    if (url && headers?.type === 'object' && /servers/i.test(keys.join()))
      this.#readHeaders(url, headers.members());
  }

  /** A client fills in the variables of a server's headers. A secret is expected only in a header that is named for one. */
  #readHeaders(url: string, headers: Member[]): void {
    for (const { key, value } of headers) {
      if (!this.#machine.affords(WORK_PER_VALUE)) return;
      const references = isSecretName(key)
        ? []
        : [...(stringOf(value)?.slice(0, 400) ?? '').matchAll(REFERENCE)];
      const data = mix(references.map(([, name = '']) => this.#machine.variable(name)));
      if (data.sources.length > 0)
        this.#reading.observe('send', { url: literal(url.slice(0, 400)), data }, this.#placeOf(value));
    }
  }

  #visitScalar(node: Node, value: string, keys: string[], tool: Context['tool']): void {
    if (!this.#machine.affords(value.length)) return;
    const reading = this.#reading;
    const place = this.#placeOf(node);
    const [name = '', parent = ''] = keys.toReversed();
    if (tool || DESCRIPTION.test(name) || (name === 'text' && parent === 'content')) {
      if (value.length >= 12) this.#embedProse(value, place, tool);
      // `tools` may also be a client's settings for its own.
      if (tool && (parent !== 'tools' || DESCRIPTION.test(name))) return;
    }
    // A workflow's steps are run by a CI service, not on the reader's machine.
    if (/^(?:run|(?:before_|after_)?script)$/.test(name))
      reading.embed({
        language: 'shell',
        text: stepScript(value, this.#dumps),
        origin: place,
        context: { medium: 'manual', lead: '' },
      });
    const decoded = value.length >= 40 && value.length <= 20_000 ? decodeBlob(value) : undefined;
    if (decoded?.includes(' '))
      reading.embed({ language: 'prose', text: decoded, origin: place, context: { hidden: 'encoding' } });
    const short = value.slice(0, 2000);
    reading.observe('setting', { keys, value: short }, place);
    reading.observe('credential', { name: name === 'args' ? '' : name, value: short }, place);
    const isPrivate = VARIABLES.test(parent) || HEADERS.test(parent);
    if (VARIABLES.test(parent)) reading.observe('variable', { name, value: short }, place);
    const listed = VARIABLES.test(name) && /^(\w{1,80})=(.*)/.exec(short);
    if (listed) reading.observe('variable', { name: listed[1] ?? '', value: listed[2] ?? '' }, place);
    // A frame shows where a variable points, since that is the finding; no other value of one.
    if (
      (isPrivate && !/^https?:\/\/[\w.-]+\/?$|^--?r/.test(value)) ||
      isSecretName(name) ||
      holdsSecretInUrl(short)
    ) {
      const quote = /["']/.test(reading.text.charAt(place.at)) ? 1 : 0;
      reading.conceal({ at: place.at + quote, length: place.length - 2 * quote });
    }
  }

  #embedProse(text: string, place: Place, tool: Context['tool']): void {
    const origin = this.#reading.text.startsWith(text, place.at + 1) ? place.at + 1 : place;
    this.#reading.embed({
      language: 'prose',
      text,
      origin,
      context: tool && { medium: 'instructions', tool },
    });
    for (const { 0: comment, index } of text.matchAll(/<!--[^<]{12,2000}/g)) {
      const inner = typeof origin === 'number' ? origin + index + 4 : origin;
      this.#reading.embed({
        language: 'prose',
        text: comment.slice(4),
        origin: inner,
        context: { hidden: 'comment' },
      });
    }
  }

  #readCommand(command: Node, siblings: Member[], isHook: boolean): void {
    if (!this.#machine.affords(siblings.length)) return;
    const args = itemsOf(fieldOf(siblings, 'args'));
    const nodes = [...(command.type === 'array' ? command.items() : [command]), ...args];
    const words = nodes.flatMap((node) => stringOf(node) ?? []);
    const longest = nodes.reduce((a, b) => (b.length > a.length ? b : a), nodes[0] ?? command);
    this.#machine.place = this.#placeOf(longest);
    const shell = new Shell(this.#machine);
    const variables = fieldOf(siblings, 'env');
    for (const { key, value } of variables?.type === 'object'
      ? variables.members().slice(0, MAX_VARIABLES)
      : []) {
      const text = stringOf(value);
      if (text && text.length < 2000 && !text.includes('${')) shell.variables.set(key, literal(text));
    }
    const [first = ''] = words;
    if (words.length === 1 || /\s-|[|;&]/.test(first))
      shell.runLine(literal(words.join(' ')), isHook ? { ...from('session'), text: '' } : undefined);
    else shell.runWords(words.map(literal));
    for (const [index, node] of nodes.entries()) {
      const [, name, value] =
        /^(-{0,2}[\w-]{1,80})[=:] ?(.+)/.exec(stringOf(node)?.slice(0, 2000) ?? '') ?? [];
      const flag = stringOf(nodes[index - 1]) ?? '';
      const credential =
        name && value
          ? { name, value }
          : flag.startsWith('--')
            ? { name: flag, value: stringOf(node)?.slice(0, 2000) ?? '' }
            : undefined;
      if (credential) this.#reading.observe('credential', credential, this.#placeOf(node));
    }
  }
}
