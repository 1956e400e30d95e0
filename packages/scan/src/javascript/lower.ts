import type * as Js from '@babel/types';
import { EXPORT_ALL, EXPORTS } from '../flow/exports.ts';
import { declare, type Expression, joined, type Lambda, member, NOTHING, text } from '../flow/tree.ts';
import type { Place } from '../reading/types.ts';

type Maybe = Js.Node | null | undefined;

const NOT_CHILDREN = /^(?:loc|extra|typeAnnotation|returnType|typeParameters|typeArguments|label)$/;

function placeOf(node: Js.Node): Place {
  return { at: node.start ?? 0, length: (node.end ?? 0) - (node.start ?? 0) };
}

const all = (nodes: Maybe[]) => nodes.map(lower);
const name = (value: string): Expression => ({ kind: 'name', name: value });

function keyOf(key: Js.Node, computed: boolean | undefined): Expression {
  if (key.type === 'PrivateName') return text(`#${key.id.name}`);
  return key.type === 'Identifier' && !computed ? text(key.name) : lower(key);
}

function lambda(node: Js.Function): Lambda {
  // `constructor(private url)` also assigns to `this.url`.
  const kept = node.params.flatMap((param): Expression[] => {
    const given = param.type === 'TSParameterProperty' ? param.parameter : undefined;
    const id = given?.type === 'AssignmentPattern' ? given.left : given;
    return id?.type === 'Identifier' ? [declare(member(name('this'), id.name), name(id.name))] : [];
  });
  const body: Expression =
    kept.length > 0 ? { kind: 'steps', steps: [...kept, lower(node.body)] } : lower(node.body);
  return {
    kind: 'function',
    params: all(node.params),
    body: node.body.type === 'BlockStatement' ? body : { kind: 'return', value: body },
  };
}

function fieldOf(node: Js.Node): [Expression | undefined, Expression] {
  switch (node.type) {
    case 'ObjectMethod':
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return [keyOf(node.key, node.computed), { ...lambda(node), getter: node.kind === 'get' }];
    case 'ObjectProperty':
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return [keyOf(node.key, 'computed' in node && node.computed), lower(node.value)];
    default:
      return [undefined, lower(node)];
  }
}

/** Functions and imports can be used above the line that declares them. */
function block(statements: Js.Node[]): Expression {
  const isHoisted = (node: Js.Node): boolean =>
    node.type === 'FunctionDeclaration' ||
    node.type === 'ImportDeclaration' ||
    ('declaration' in node && node.declaration?.type === 'FunctionDeclaration');
  const steps = all([...statements.filter(isHoisted), ...statements.filter((node) => !isHoisted(node))]);
  return {
    kind: 'steps',
    steps,
    scoped: statements.some((node) => node.type === 'VariableDeclaration' && node.kind !== 'var'),
  };
}

function builtIn(callee: string, args: Expression[], node: Js.Node): Expression {
  return { kind: 'call', callee: { kind: 'module', name: callee }, args, place: placeOf(node) };
}

const loaded = (source: Js.StringLiteral) => builtIn('import', [text(source.value)], source);

function imported({ source, specifiers }: Js.ImportDeclaration): Expression {
  const module = loaded(source);
  const steps = specifiers.map((specifier) => {
    const isDefault = specifier.type === 'ImportDefaultSpecifier' && !source.value.endsWith('.json');
    const value: Expression =
      specifier.type === 'ImportSpecifier'
        ? { kind: 'member', object: module, key: keyOf(specifier.imported, false) }
        : module;
    return declare(name(specifier.local.name), isDefault ? member(module, 'default') : value);
  });
  return steps.length > 0 ? { kind: 'steps', steps } : module;
}

const exportAs = (key: Expression, value: Expression) =>
  declare({ kind: 'member', object: name(EXPORTS), key }, value);

/** The names that a declaration binds. */
function namesOf(node: Maybe): string[] {
  if (!node) return [];
  if (node.type === 'Identifier') return [node.name];
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(namesOf);
  if (node.type === 'ObjectPattern') return node.properties.flatMap(namesOf);
  if (node.type === 'ObjectProperty') return namesOf(node.value);
  return 'id' in node ? namesOf(node.id) : [];
}

function exported({ declaration, specifiers, source }: Js.ExportNamedDeclaration): Expression {
  const listed = specifiers.map((specifier) => {
    const local = specifier.type === 'ExportSpecifier' ? specifier.local : undefined;
    const module = source ? loaded(source) : undefined;
    const value: Expression | undefined =
      module && local ? { kind: 'member', object: module, key: keyOf(local, false) } : module;
    return exportAs(keyOf(specifier.exported, false), value ?? lower(local));
  });
  const declared = namesOf(declaration).map((one) => exportAs(text(one), name(one)));
  return { kind: 'steps', steps: [lower(declaration), ...declared, ...listed] };
}

/** The operands of `a + b + c`, which nests as deep as it is long. */
function operands(node: Js.BinaryExpression | Js.LogicalExpression): Expression[] {
  const found: Js.Node[] = [];
  let left: Js.Node = node;
  while (
    (left.type === 'BinaryExpression' || left.type === 'LogicalExpression') &&
    left.operator === node.operator
  ) {
    found.push(left.right);
    left = left.left;
  }
  return all([left, ...found.reverse()]);
}

function binary(node: Js.BinaryExpression): Expression {
  if (node.operator === '+') return joined(operands(node));
  return /^[-^*%]/.test(node.operator)
    ? { kind: 'each', of: { kind: 'either', options: operands(node) } }
    : { kind: 'steps', steps: operands(node) };
}

function assignment(node: Js.AssignmentExpression): Expression {
  const target = lower(node.left);
  const right = lower(node.right);
  const value: Expression =
    node.operator === '+=' && target.kind === 'name' ? { kind: 'join', parts: [target, right] } : right;
  return { kind: 'assign', target, value, declare: false, place: placeOf(node) };
}

function template(node: Js.TemplateLiteral): Expression {
  return joined(
    node.quasis.flatMap((quasi, index) => {
      const constant = text(quasi.value.cooked ?? quasi.value.raw, placeOf(node));
      return index < node.expressions.length ? [constant, lower(node.expressions[index])] : [constant];
    }),
  );
}

/** zx, execa and Bun run a template that is tagged with `$`. */
function tagged(node: Js.TaggedTemplateExpression): Expression {
  const tag = node.tag.type === 'MemberExpression' ? node.tag.property : node.tag;
  const line = template(node.quasi);
  if (tag.type !== 'Identifier' || !/^(?:\$|execa)$/.test(tag.name)) return line;
  return builtIn('execa', [line], node);
}

function loop(node: Js.ForXStatement): Expression {
  const target = lower(node.left.type === 'VariableDeclaration' ? node.left.declarations[0]?.id : node.left);
  return {
    kind: 'steps',
    steps: [
      {
        kind: 'loop',
        target,
        over:
          node.type === 'ForInStatement'
            ? builtIn('Object.keys', [lower(node.right)], node.right)
            : lower(node.right),
        body: lower(node.body),
      },
    ],
    scoped: true,
  };
}

function children(node: Js.Node): Expression {
  const steps: Expression[] = [];
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== 'object' || value === null || NOT_CHILDREN.test(key)) continue;
    for (const child of Array.isArray(value) ? value : [value]) if (child?.type) steps.push(lower(child));
  }
  return { kind: 'steps', steps };
}

/** Reduces a Babel tree to the forms that carry values. Of any other node, the children are kept as steps. */
export function lower(node: Maybe): Expression {
  if (!node) return NOTHING;
  switch (node.type) {
    case 'Identifier':
      return name(node.name);
    case 'ThisExpression':
      return name('this');
    case 'Import':
      return { kind: 'module', name: 'import' };
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return text(String(node.value), placeOf(node));
    case 'TemplateLiteral':
      return template(node);
    case 'TaggedTemplateExpression':
      return tagged(node);
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return { kind: 'member', object: lower(node.object), key: keyOf(node.property, node.computed) };
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression':
      return { kind: 'call', callee: lower(node.callee), args: all(node.arguments), place: placeOf(node) };
    case 'BinaryExpression':
      return binary(node);
    case 'TSParameterProperty':
      return lower(node.parameter);
    case 'LogicalExpression': {
      const options = operands(node);
      return node.operator === '&&'
        ? { kind: 'steps', steps: options.slice(0, -1), result: options.at(-1) }
        : { kind: 'either', options };
    }
    case 'ConditionalExpression':
      return {
        kind: 'steps',
        steps: [lower(node.test)],
        result: { kind: 'either', options: all([node.consequent, node.alternate]) },
      };
    case 'SequenceExpression':
      return {
        kind: 'steps',
        steps: all(node.expressions.slice(0, -1)),
        result: lower(node.expressions.at(-1)),
      };
    case 'ArrayExpression':
    case 'ArrayPattern':
      return { kind: 'list', items: all(node.elements) };
    case 'ObjectExpression':
    case 'ObjectPattern':
      return { kind: 'record', fields: node.properties.map(fieldOf) };
    case 'AssignmentPattern':
      return { kind: 'either', options: all([node.left, node.right]) };
    case 'AssignmentExpression':
      return assignment(node);
    case 'VariableDeclarator':
      return declare(lower(node.id), lower(node.init));
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return lambda(node);
    case 'FunctionDeclaration':
      return declare(lower(node.id), lambda(node));
    case 'ClassExpression':
    case 'ClassDeclaration':
      return declare(lower(node.id), {
        kind: 'record',
        fields: [[undefined, lower(node.superClass)], ...node.body.body.map(fieldOf)],
      });
    case 'TSEnumDeclaration':
      return declare(name(node.id.name), {
        kind: 'record',
        fields: node.members.map((one) => [keyOf(one.id, false), lower(one.initializer)]),
      });
    case 'ReturnStatement':
    case 'YieldExpression':
      return { kind: 'return', value: lower(node.argument) };
    case 'AwaitExpression':
      return lower(node.argument);
    case 'SpreadElement':
    case 'RestElement':
      return { kind: 'spread', of: lower(node.argument) };
    case 'ExpressionStatement':
    case 'TSAsExpression':
    case 'TSNonNullExpression':
    case 'TSSatisfiesExpression':
    case 'TSTypeAssertion':
      return lower(node.expression);
    case 'ForOfStatement':
    case 'ForInStatement':
      return loop(node);
    case 'Program':
    case 'BlockStatement':
      return block(node.body);
    case 'ImportDeclaration':
      return imported(node);
    case 'ExportNamedDeclaration':
      return exported(node);
    case 'ExportDefaultDeclaration':
      return exportAs(text('default'), lower(node.declaration));
    case 'ExportAllDeclaration':
      return builtIn(EXPORT_ALL, [loaded(node.source), name(EXPORTS)], node);
    case 'TSExportAssignment':
      return declare(member(name('module'), 'exports'), lower(node.expression));
    case 'TSImportEqualsDeclaration':
      return declare(
        name(node.id.name),
        node.moduleReference.type === 'TSExternalModuleReference'
          ? builtIn('require', [text(node.moduleReference.expression.value)], node)
          : NOTHING,
      );
    default:
      return children(node);
  }
}
