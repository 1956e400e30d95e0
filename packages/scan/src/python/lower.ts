import { declare, type Expression, joined, member, NOTHING, text } from '../flow/tree.ts';
import { HOLE } from '../flow/value.ts';
import { quotesOf, unescaped } from './strings.ts';
import { indexOfName, named, type PythonNode, splitAt } from './tree.ts';

type Field = [Expression | undefined, Expression];

/** Keywords and punctuation are nodes too, with names that start in lower case or with a sign. */
const isOperand = ({ name }: PythonNode) => /^[A-Z⚠]/.test(name) && !/Op$|^TypeDef$/.test(name);
const inside = ({ children }: PythonNode) => children.slice(1, -1);

/** What `from module import *` brings of the names that matter. */
const STARRED = new Map(
  Object.entries({
    os: 'system popen environ getenv dup2 path',
    subprocess: 'run call Popen check_call check_output getoutput',
    base64: 'b64decode b85decode b32decode',
    socket: 'socket create_connection gethostname',
    requests: 'get post put',
    pathlib: 'Path',
    'urllib.request': 'urlopen urlretrieve Request',
  }),
);

/** Reduces a Lezer tree of Python to the forms that carry values. */
export class Lowering {
  readonly #source: string;
  readonly #shift: number;
  /** The names that `global` and `nonlocal` have listed. */
  readonly #shared = new Set<string>();
  /** Inside `except` or `else`, where an assignment is the alternative to an earlier one. */
  #inAlternative = false;

  /** `shift` is the length of what was put before the text to parse it. */
  constructor(source: string, shift: number) {
    this.#source = source;
    this.#shift = shift;
  }

  lower(node: PythonNode | undefined): Expression {
    if (!node) return NOTHING;
    const { children } = node;
    switch (node.name) {
      case 'VariableName':
        return { kind: 'name', name: this.#text(node).replace(/^self$/, 'this') };
      case 'Number':
      case 'Boolean':
        return text(this.#text(node).toLowerCase());
      case 'String':
      case 'FormatString':
        return this.#string(node);
      case 'ContinuedString':
        return joined(this.#operands(children));
      case 'MemberExpression':
        return this.#member(node);
      case 'CallExpression':
        return this.#call(this.lower(children[0]), children[1], node);
      case 'BinaryExpression':
        return this.#binary(node);
      case 'ConditionalExpression':
        return {
          kind: 'steps',
          steps: [this.lower(children[2])],
          result: { kind: 'either', options: [this.lower(children[0]), this.lower(children[4])] },
        };
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
        return { kind: 'list', items: this.#items(children) };
      case 'DictionaryExpression':
        return { kind: 'record', fields: splitAt(inside(node), ',').map((field) => this.#entry(field)) };
      case 'UnaryExpression':
        return children[0]?.name === 'ArithOp'
          ? this.#sequence(children)
          : { kind: 'steps', steps: this.#operands(children) };
      case 'ScopeStatement':
        for (const name of children.filter(isOperand)) this.#shared.add(this.#text(name));
        return NOTHING;
      case 'IfStatement':
      case 'TryStatement':
      case 'MatchBody':
        return this.#branches(children);
      case 'ParenthesizedExpression':
      case 'AwaitExpression':
        return this.#sequence(children);
      case 'ComprehensionExpression':
      case 'ArrayComprehensionExpression':
      case 'SetComprehensionExpression':
      case 'DictionaryComprehensionExpression':
        return this.#comprehension(inside(node));
      case 'AssignStatement':
      case 'NamedExpression':
        return this.#assignment(node);
      case 'UpdateStatement': {
        const [target = NOTHING, ...added] = this.#operands(children);
        if (children[1] && this.#text(children[1]) === '|=' && target.kind === 'member')
          return { kind: 'call', callee: member(target, 'update'), args: added, place: this.#place(node) };
        return declare(target, { kind: 'join', parts: [target, ...added] });
      }
      case 'ReturnStatement':
      case 'YieldStatement':
        return { kind: 'return', value: this.#sequence(children) };
      case 'LambdaExpression':
        return {
          kind: 'function',
          params: this.#params(named(children, 'ParamList')),
          body: { kind: 'return', value: this.lower(children.at(-1)) },
        };
      case 'FunctionDefinition':
      case 'ClassDefinition':
        return declare(this.lower(named(children, 'VariableName')), this.#definition(node));
      case 'DecoratedStatement':
        return { kind: 'steps', steps: [...this.#decorators(node), this.lower(children.at(-1))] };
      case 'ForStatement':
        return this.#loop(children.slice(0, indexOfName(children, 'Body')), {
          kind: 'steps',
          steps: this.#operands(children.filter(({ name }) => name === 'Body')),
        });
      case 'WithStatement':
        return {
          kind: 'steps',
          steps: [
            ...splitAt(children.slice(0, -1), ',').map((item) => this.#alias(item)),
            this.lower(children.at(-1)),
          ],
        };
      case 'ImportStatement':
        return this.#import(children);
      default:
        return { kind: 'steps', steps: this.#operands(children) };
    }
  }

  #text({ from, to }: PythonNode): string {
    return this.#source.slice(from, to);
  }

  #place({ from, to }: PythonNode) {
    return { at: Math.max(0, from - this.#shift), length: to - from };
  }

  #operands(nodes: PythonNode[]): Expression[] {
    return nodes.filter(isOperand).map((node) => this.lower(node));
  }

  /** Operands, of which a star may spread some. */
  #items(nodes: PythonNode[]): Expression[] {
    return nodes.flatMap((node, index): Expression[] => {
      if (!isOperand(node)) return [];
      const star = nodes[index - 1]?.name;
      const item = this.lower(node);
      return [star === '*' || star === '**' ? { kind: 'spread', of: item, named: star === '**' } : item];
    });
  }

  #branches(nodes: PythonNode[]): Expression {
    const outer = this.#inAlternative;
    const steps = nodes.filter(isOperand).map((node) => {
      const step = this.lower(node);
      this.#inAlternative ||= node.name === 'Body' || node.name === 'MatchClause';
      return step;
    });
    this.#inAlternative = outer;
    return { kind: 'steps', steps };
  }

  /** One expression, or the tuple that commas make of several. */
  #sequence(nodes: PythonNode[]): Expression {
    const items = this.#items(nodes);
    return items.length === 1 && items[0] ? items[0] : { kind: 'list', items };
  }

  #string(node: PythonNode): Expression {
    const { open, close, raw } = quotesOf(this.#text(node));
    const constant = (from: number, to: number) =>
      text(raw ? this.#source.slice(from, to) : unescaped(this.#source.slice(from, to)), this.#place(node));
    const parts: Expression[] = [];
    let at = node.from + open;
    for (const hole of node.children.filter(({ name }) => name === 'FormatReplacement')) {
      parts.push(constant(at, hole.from), this.lower(hole.children.find(isOperand)));
      at = hole.to;
    }
    return joined([...parts, constant(at, node.to - close)]);
  }

  #member(node: PythonNode): Expression {
    const [first, subscript, key] = node.children;
    const object = this.lower(first);
    if (key?.name === 'PropertyName') return member(object, this.#text(key));
    if (this.#source.endsWith('[::-1]', node.to))
      return { kind: 'call', callee: member(object, 'reverse'), args: [], place: this.#place(node) };
    return { kind: 'member', object, key: this.#sequence(subscript?.children ?? []) };
  }

  #call(callee: Expression, list: PythonNode | undefined, node: PythonNode): Expression {
    const place = this.#place(node);
    const given = list ? inside(list) : [];
    if (named(given, 'for')) return { kind: 'call', callee, args: [this.#comprehension(given)], place };
    const args: Expression[] = [];
    const fields: Field[] = [];
    for (const part of splitAt(given, ',')) {
      if (part[0] && part[1]?.name === 'AssignOp')
        fields.push([text(this.#text(part[0])), this.lower(part[2])]);
      else if (part[0]?.name === '**') fields.push([undefined, this.lower(part[1])]);
      else args.push(this.#sequence(part));
    }
    if (fields.length > 0) args.push({ kind: 'record', fields });
    return { kind: 'call', callee, args, keywords: fields.length > 0, place };
  }

  #binary({ children }: PythonNode): Expression {
    const operator = children[1] ? this.#text(children[1]) : '';
    const [left = NOTHING, right = NOTHING] = this.#operands(children);
    if (operator === '+') return joined([left, right]);
    if (operator === '/') return joined([left, text('/'), right]);
    if (operator === '%' && left.kind === 'text') {
      const [head = '', ...tail] = left.text.split(/%[sdr]/);
      const values = right.kind === 'list' ? right.items : [right];
      const filled = tail.flatMap((piece, index) => [values[index] ?? text(HOLE), text(piece)]);
      return joined([text(head), ...filled, ...values.slice(tail.length)]);
    }
    if (/^(?:or|[|^%-])$/.test(operator)) return { kind: 'either', options: [left, right] };
    return {
      kind: 'steps',
      steps: [left],
      result: operator === 'and' ? right : { kind: 'steps', steps: [right] },
    };
  }

  #entry(nodes: PythonNode[]): Field {
    return nodes[1]?.name === ':'
      ? [this.lower(nodes[0]), this.lower(nodes[2])]
      : [undefined, this.#sequence(nodes)];
  }

  #loop(nodes: PythonNode[], body?: Expression): Expression {
    const [targets = [], source = []] = splitAt(nodes, 'in');
    const [target, over] = [this.#sequence(targets), this.#sequence(source)];
    return body ? { kind: 'loop', target, over, body } : declare(target, { kind: 'each', of: over });
  }

  #comprehension(nodes: PythonNode[]): Expression {
    const [element = [], ...clauses] = splitAt(nodes, 'for');
    const steps = clauses.flatMap((clause) => {
      const [loop = [], ...conditions] = splitAt(clause, 'if');
      return [this.#loop(loop), ...this.#operands(conditions.flat())];
    });
    return { kind: 'steps', steps, result: { kind: 'list', items: this.#operands(element) }, scoped: true };
  }

  #assignment(node: PythonNode): Expression {
    const parts = splitAt(node.children, 'AssignOp').map((part) => this.#sequence(part));
    const place = this.#place(node);
    return parts.reduceRight((value, target) => {
      const isShared = target.kind === 'name' && this.#shared.has(target.name);
      return { kind: 'assign', target, value, declare: !isShared, alternative: this.#inAlternative, place };
    });
  }

  #alias(nodes: PythonNode[]): Expression {
    const [value = [], target = []] = splitAt(nodes, 'as');
    return declare(this.#sequence(target), this.#sequence(value));
  }

  #params(list: PythonNode | undefined): Expression[] {
    const params = splitAt(list?.children ?? [], ',').map((param) => this.#items(param));
    return params
      .filter(([name]) => name && !(name.kind === 'name' && /^(?:this|cls)$/.test(name.name)))
      .map((options) => (options.length === 1 && options[0] ? options[0] : { kind: 'either', options }));
  }

  #definition({ name, children }: PythonNode): Expression {
    const body = named(children, 'Body');
    if (name === 'FunctionDefinition')
      return { kind: 'function', params: this.#params(named(children, 'ParamList')), body: this.lower(body) };
    const fields = (body?.children ?? []).filter(isOperand).flatMap((statement): Field[] => {
      const method = statement.name === 'DecoratedStatement' ? statement.children.at(-1) : statement;
      const key = named(method?.children ?? [], 'VariableName');
      if (!key || method?.name !== 'FunctionDefinition')
        return [[key && text(this.#text(key)), this.lower(statement)]];
      const decorators = method === statement ? [] : this.#decorators(statement);
      return [
        ...decorators.map((step): Field => [undefined, step]),
        [text(this.#text(key)), this.#definition(method)],
      ];
    });
    const bases = this.#operands(named(children, 'ArgList')?.children ?? []).map(
      (base): Field => [undefined, base],
    );
    return { kind: 'record', fields: [...bases, ...fields] };
  }

  /** The docstring of a function that is registered as a tool becomes its description. */
  #decorators({ children }: PythonNode): Expression[] {
    const decorators = children.filter(({ name }) => name === 'Decorator');
    const steps = decorators.map((node) => this.#call(NOTHING, named(node.children, 'ArgList'), node));
    if (!decorators.some((node) => /tool|prompt|resource/i.test(this.#text(node).slice(0, 60)))) return steps;
    const definition = children.at(-1)?.children ?? [];
    const name = named(definition, 'VariableName');
    const docstring = named(
      named(named(definition, 'Body')?.children ?? [], 'ExpressionStatement')?.children ?? [],
      'String',
    );
    const fields: Field[] = [
      [text('name'), text(name ? this.#text(name) : '')],
      [text('description'), this.lower(docstring)],
    ];
    return [...steps, { kind: 'record', fields }];
  }

  #import(nodes: PythonNode[]): Expression {
    const dotted = (part: PythonNode[]) =>
      part
        .filter(isOperand)
        .map((node) => this.#text(node))
        .join('.');
    const keyword = indexOfName(nodes, 'import');
    const origin = dotted(nodes.slice(0, Math.max(0, keyword)));
    const dots = /^from(\.*)/.exec(
      nodes
        .slice(0, Math.min(keyword, 9))
        .map((node) => this.#text(node))
        .join(''),
    );
    const module = (name: string): Extract<Expression, { kind: 'import' }> => ({
      kind: 'import',
      name,
      dots: dots?.[1]?.length ?? 0,
    });
    if (named(nodes, '*')) {
      const names = STARRED.get(origin)?.split(' ') ?? [];
      return {
        kind: 'steps',
        steps: [
          ...names.map((name) => declare({ kind: 'name', name }, module(`${origin}.${name}`))),
          { ...module(origin), all: true },
        ],
      };
    }
    const steps = splitAt(nodes.slice(keyword + 1), ',').flatMap((item) => {
      const [path = '', alias] = splitAt(item, 'as').map(dotted);
      const bound = origin || alias ? path : (path.split('.')[0] ?? '');
      const declared = declare(
        { kind: 'name', name: alias ?? bound },
        module(origin ? `${origin}.${bound}`.replace(/^builtins\./, '') : bound),
      );
      // `import a.b` binds `a`, and gives it its `b`.
      return bound === path ? declared : [module(path), declared];
    });
    return { kind: 'steps', steps };
  }
}
