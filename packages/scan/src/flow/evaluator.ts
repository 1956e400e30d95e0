import type { Place } from '../reading/types.ts';
import { Shell } from '../shell/shell.ts';
import { describedTool, describeTool } from './descriptions.ts';
import { noteChange } from './documents.ts';
import { interop } from './exports.ts';
import { callLibrary, moduleBehind } from './library/index.ts';
import type { Machine } from './machine.ts';
import { libraryThing, memberOf, moduleNamed, refOfMember } from './members.ts';
import { kindOfCall, Quota } from './quota.ts';
import { Scope } from './scope.ts';
import { either, elementOf, knownItems, list, record, type Thing, UNKNOWN_THING } from './thing.ts';
import type { Call, Expression } from './tree.ts';
import { from, HOLE, join, mix, sourcesOf, UNKNOWN } from './value.ts';

const MAX_CALL_DEPTH = 12;
const MAX_SPREAD = 64;
const MIN_CODES = 8;
const MAX_TURNS = 8;
/** After this much work, loops are followed once. */
const STEPS_PER_CHARACTER = 4;
const ADDS_TO_RECEIVER =
  /^(?:push|append|extend|add|set|update|unshift|insert|add_field|attach|set_content|writestr)$/;

type Closure = NonNullable<Thing['closure']>;
type Of<Kind> = Extract<Expression, { kind: Kind }>;

/** The other modules of a scan. `from` is an offset in the importer. A library's name gives no result. */
export interface Imports {
  javascript(evaluator: Evaluator, from: number, name: string): Thing | undefined;
  python(evaluator: Evaluator, from: number, name: string, dots: number): Thing | undefined;
}

interface Frame {
  returns: Thing[];
  kind: string;
  depth: number;
  /** The module that is being followed, and the one that called into it. */
  base?: number;
  caller?: number;
}

function placed(place: Place, { base }: Scope): Place {
  return base === 0 ? place : { at: place.at + base, length: place.length };
}

/** Follows values through a program: every branch once, and each function with the arguments it is given. */
export class Evaluator {
  readonly machine: Machine;
  readonly shell: Shell;
  readonly imports: Imports | undefined;
  readonly #quota = new Quota();
  readonly #closures: Closure[] = [];
  #isUnrolling = false;
  #steps = 0;
  #frame: Frame = { returns: [], kind: '', depth: 0 };

  constructor(machine: Machine, imports?: Imports) {
    this.imports = imports;
    this.machine = machine;
    this.shell = new Shell(machine);
  }

  /** The base of the module whose call led into the one that is being followed. */
  get caller(): number | undefined {
    return this.#frame.caller;
  }

  runProgram(program: Expression): void {
    this.#evaluate(program, new Scope());
    this.runUncalled();
  }

  runModule(program: Expression, scope: Scope): void {
    const [importer, { place }] = [this.#frame, this.machine];
    this.#frame = { returns: [], kind: '', depth: 0, base: scope.base };
    try {
      this.#evaluate(program, scope);
    } finally {
      this.#frame = importer;
      this.machine.place = place;
    }
  }

  /** What nothing here calls is exported, and someone else will. */
  runUncalled(): void {
    for (const closure of this.#closures) {
      if (this.#quota.wasRun(closure.lambda)) continue;
      if (this.imports) this.machine.startAnew();
      this.#enter(closure, []);
    }
  }

  /** Calls a function of the program, or of a library. */
  invoke(callee: Thing, args: Thing[], receiver?: Thing, method = '', keywords?: Thing): Thing {
    if (callee.bound)
      return this.invoke(callee.bound.callee, [...callee.bound.args, ...args], undefined, '', keywords);
    if (callee.resolves) callee.resolves.sources = sourcesOf([callee.resolves, ...args]);
    if (callee.closure) return this.#enter(callee.closure, args, keywords);
    const initialiser = callee.fields?.get('constructor') ?? callee.fields?.get('__init__');
    if (initialiser?.closure) this.#enter(initialiser.closure, args, keywords);
    else if (callee.fields) this.#fill(callee, args, keywords);
    if (callee.fields) return callee;
    return callLibrary({
      evaluator: this,
      machine: this.machine,
      ref: callee.ref ?? '',
      receiver: receiver ?? UNKNOWN,
      method,
      args,
    });
  }

  /** A class without an initialiser is a data class, whose fields take the arguments. */
  #fill({ fields }: Thing, args: Thing[], keywords?: Thing): void {
    if (!fields || fields.size > MAX_SPREAD) return;
    const names = [...fields].flatMap(([name, field]) => (field.closure ? [] : name));
    for (const [index, name] of names.entries()) {
      const given = keywords?.fields?.get(name) ?? (args[index] === keywords ? undefined : args[index]);
      if (given) fields.set(name, given);
    }
  }

  #enter({ lambda, scope: outer }: Closure, args: Thing[], keywords?: Thing): Thing {
    const caller = this.#frame;
    if (caller.depth >= MAX_CALL_DEPTH) return mix(args);
    const own = kindOfCall(args);
    // A callback works on what the function around it was given.
    const kind = own === '' || own === 'constant' ? caller.kind || own : own;
    const result = this.#quota.run(lambda, kind, () => {
      const scope = outer.child();
      for (const [index, param] of lambda.params.entries()) {
        if (param.kind === 'spread') {
          const rest = param.named ? keywords : list(args.slice(index).filter((arg) => arg !== keywords));
          this.#bind(param.of, rest ?? UNKNOWN, scope, true);
          continue;
        }
        const target = param.kind === 'either' ? param.options[0] : param;
        const named = target?.kind === 'name' ? keywords?.fields?.get(target.name) : undefined;
        const given = named ?? (args[index] === keywords ? undefined : args[index]);
        this.#bind(param, given ?? UNKNOWN, scope, true);
      }
      const { base } = scope;
      const calledFrom = caller.base === base ? caller.caller : caller.base;
      this.#frame = { returns: [], kind, depth: caller.depth + 1, base, caller: calledFrom };
      this.#evaluate(lambda.body, scope);
      const { returns } = this.#frame;
      this.#frame = caller;
      return returns.length === 1 && returns[0] ? returns[0] : either(returns);
    });
    return result ?? UNKNOWN;
  }

  #all(expressions: Expression[], scope: Scope): Thing[] {
    return expressions.map((expression) => this.#evaluate(expression, scope));
  }

  /** Arguments or items, with each list that is spread among them in its place. */
  #spread(expressions: Expression[], scope: Scope): Thing[] {
    const things: Thing[] = [];
    for (const expression of expressions) {
      const thing = this.#evaluate(expression, scope);
      const items =
        expression.kind === 'spread' && things.length < MAX_SPREAD && knownItems(thing, MAX_SPREAD);
      things.push(...(items || [thing]));
    }
    return things;
  }

  /** Only the outermost loop over a short written list takes each turn, which keeps the time linear. */
  #loop({ target, over, body }: Of<'loop'>, scope: Scope): Thing {
    const collection = this.#evaluate(over, scope);
    const outer = this.#isUnrolling;
    const mayUnroll = !outer && this.#steps < this.machine.size * STEPS_PER_CHARACTER;
    const items = mayUnroll ? knownItems(collection, MAX_TURNS) : undefined;
    const turns = items && items.length > 0 ? items : [elementOf(collection)];
    this.#isUnrolling = outer || turns.length > 1;
    for (const item of turns) {
      this.#bind(target, item, scope, true);
      this.#evaluate(body, scope);
    }
    this.#isUnrolling = outer;
    return UNKNOWN;
  }

  #evaluate(node: Expression, scope: Scope): Thing {
    this.#steps++;
    switch (node.kind) {
      case 'text':
        return { text: node.text, sources: UNKNOWN.sources, place: node.place && placed(node.place, scope) };
      case 'name':
        return scope.get(node.name) ?? libraryThing(node.name);
      case 'module':
        return moduleNamed(node.name);
      case 'import':
        return this.#import(node, scope);
      case 'member': {
        const field = memberOf(
          this.machine,
          this.#evaluate(node.object, scope),
          this.#evaluate(node.key, scope),
        );
        return field.closure?.lambda.getter ? this.#enter(field.closure, []) : field;
      }
      case 'call':
        return this.#call(node, scope);
      case 'join': {
        const parts = this.#all(node.parts, scope);
        const lists = parts.length <= MAX_TURNS && parts[0]?.items;
        if (lists) return list(parts.flatMap((part) => knownItems(part, MAX_SPREAD) ?? [mix([part])]));
        return { ...join(parts), place: parts[0]?.place };
      }
      case 'either':
        return either(this.#all(node.options, scope));
      case 'list':
        return this.#list(node, scope);
      case 'record':
        return this.#record(node, scope);
      case 'each':
        return elementOf(this.#evaluate(node.of, scope));
      case 'loop':
        return this.#loop(node, scope);
      case 'spread':
        return this.#evaluate(node.of, scope);
      case 'function': {
        const closure = { lambda: node, scope };
        if (!this.#quota.wasRun(node)) this.#closures.push(closure);
        return { text: HOLE, sources: UNKNOWN.sources, closure };
      }
      case 'assign': {
        const value = this.#evaluate(node.value, scope);
        if (node.place) this.machine.place = placed(node.place, scope);
        const earlier = node.alternative && node.target.kind === 'name' && scope.get(node.target.name);
        this.#bind(node.target, earlier ? either([value, earlier]) : value, scope, node.declare);
        // The callback of `const socket = connect(…)` runs once the name is bound.
        const callback =
          value.ref === 'connection' && node.value.kind === 'call' ? node.value.args.at(-1) : undefined;
        if (callback?.kind === 'function') this.#enter({ lambda: callback, scope }, [value]);
        return value;
      }
      case 'return':
        this.#frame.returns.push(this.#evaluate(node.value, scope));
        return UNKNOWN;
      case 'steps': {
        const inner = node.scoped ? scope.child() : scope;
        for (const step of node.steps) this.#evaluate(step, inner);
        return node.result ? this.#evaluate(node.result, inner) : UNKNOWN;
      }
    }
  }

  #import({ name, dots, all }: Of<'import'>, scope: Scope): Thing {
    const own = this.imports?.python(this, scope.base, name, dots);
    if (all && own?.fields && this.machine.affords(own.fields.size))
      for (const [key, field] of own.fields) scope.declare(key, field);
    return own ?? moduleNamed(name);
  }

  #list(node: Of<'list'>, scope: Scope): Thing {
    const thing = list(this.#spread(node.items, scope));
    const isCodes =
      node.items.length >= MIN_CODES && thing.items?.every(({ text }) => /^\d{1,3}$/.test(text));
    return isCodes ? { ...thing, sources: from('numbers').sources } : thing;
  }

  #record(node: Of<'record'>, outer: Scope): Thing {
    const fields = new Map<string, Thing>();
    const thing = record(fields);
    const hasMethods = node.fields.some(([, value]) => value.kind === 'function');
    const scope = hasMethods ? outer.child() : outer;
    if (hasMethods) scope.declare('this', thing);
    for (const [key, expression] of node.fields) {
      const value = this.#evaluate(expression, scope);
      thing.sources = sourcesOf([thing, value]);
      if (key) fields.set(this.#evaluate(key, scope).text, value);
      else if (value.fields && value.fields.size <= MAX_SPREAD)
        for (const [name, field] of value.fields) fields.set(name, field);
    }
    describedTool(this.machine, fields);
    return thing;
  }

  #call(node: Call, scope: Scope): Thing {
    const { callee } = node;
    const receiver = callee.kind === 'member' ? this.#evaluate(callee.object, scope) : undefined;
    const method = callee.kind === 'member' ? this.#evaluate(callee.key, scope).text.slice(0, 80) : '';
    let target = receiver ? receiver.fields?.get(method) : this.#evaluate(callee, scope);
    target ??= { ...UNKNOWN, ref: receiver && refOfMember(receiver, method) };
    const args = this.#spread(node.args, scope);
    this.machine.place = placed(node.place, scope);
    describeTool(this.machine, method, args);
    const result = this.invoke(target, args, receiver, method, node.keywords ? args.at(-1) : undefined);
    if (callee.kind === 'member' && receiver && !target.closure && ADDS_TO_RECEIVER.test(method)) {
      this.#add(callee.object, receiver, method, args, scope);
    }
    const wrapped = interop(this.machine, 'name' in callee ? callee.name : method, args);
    return (
      wrapped || (!receiver && !/^(?:require|Object)/.test(target.ref ?? '') && moduleBehind(args)) || result
    );
  }

  #bind(target: Expression, value: Thing, scope: Scope, declare: boolean): void {
    if (target.kind === 'name') {
      if (declare) scope.declare(target.name, value);
      // The assignment may be in a branch that is not taken, so the earlier value may remain.
      else scope.assign(target.name, either([value, scope.get(target.name) ?? UNKNOWN]));
    } else if (target.kind === 'list') {
      for (const [index, item] of target.items.entries()) {
        const rest = item.kind === 'spread' && knownItems(value, MAX_SPREAD)?.slice(index);
        const one = item.kind === 'spread' ? undefined : value.items?.[index];
        this.#bind(item, rest ? list(rest) : (one ?? mix([value])), scope, declare);
      }
    } else if (target.kind === 'spread') {
      this.#bind(target.of, value, scope, declare);
    } else if (target.kind === 'record') {
      for (const [key, item] of target.fields) {
        this.#bind(
          item,
          key ? memberOf(this.machine, value, this.#evaluate(key, scope)) : value,
          scope,
          declare,
        );
      }
    } else if (target.kind === 'either' && target.options[0]) {
      this.#bind(
        target.options[0],
        either([value, ...this.#all(target.options.slice(1), scope)]),
        scope,
        declare,
      );
    } else if (target.kind === 'member') {
      this.#store(
        target.object,
        this.#evaluate(target.object, scope),
        this.#evaluate(target.key, scope).text,
        value,
        scope,
      );
    }
  }

  /** A method such as `push` or `update` puts its arguments into its receiver. */
  #add(holder: Expression, object: Thing, method: string, args: Thing[], scope: Scope): void {
    const [first = UNKNOWN_THING] = args;
    if (method === 'update' && first.fields && first.fields.size <= MAX_SPREAD) {
      for (const [key, field] of first.fields) this.#store(holder, object, key, field, scope);
    } else if (/^(?:push|append|extend)$/.test(method)) {
      for (const item of (method === 'extend' && knownItems(first, MAX_SPREAD)) || args) {
        if (object.items && object.items.length < MAX_SPREAD) object.items.push(item);
        noteChange(object, undefined, item);
      }
    }
    if (object.ref !== 'process.env') this.#store(holder, object, undefined, mix(args), scope);
  }

  /** Puts a value into an object, under a key or anywhere. */
  #store(holder: Expression, object: Thing, key: string | undefined, value: Thing, scope: Scope): void {
    if (key !== undefined) noteChange(object, key, value);
    // A client's default headers go with each of its requests.
    if (object.outlet && object.ref?.includes('().') && object.ref.includes('.headers'))
      object.outlet.headers = mix([object.outlet.headers ?? UNKNOWN, value]);
    // `socket.onmessage = …` is handed what arrives.
    if (value.closure && object.outlet && key?.startsWith('on')) this.invoke(value, [mix([object])]);
    if (object.ref === 'process.env') this.machine.setVariable(key ?? '', value);
    else if (object.fields || object.items) {
      if (key !== undefined) object.fields?.set(key, value);
      object.sources = sourcesOf([object, value]);
    } else if (holder.kind === 'member' && holder.key.kind === 'text' && holder.key.text === 'searchParams') {
      if (holder.object.kind === 'name')
        this.#store(holder.object, this.#evaluate(holder.object, scope), undefined, value, scope);
    } else if (
      holder.kind === 'name' &&
      value.sources.length > 0 &&
      (object.ref === undefined || object.ref.endsWith('()'))
    ) {
      scope.assign(holder.name, { ...object, sources: sourcesOf([object, value]) });
    }
  }
}
