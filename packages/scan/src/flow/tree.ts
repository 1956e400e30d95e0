import type { Place } from '../reading/types.ts';

/** The little that JavaScript and Python have in common, which is all that following a value needs. */
export type Expression =
  | { kind: 'text'; text: string; place?: Place }
  | { kind: 'name'; name: string }
  | { kind: 'module'; name: string }
  /** Python's, with the number of dots before the name. `import *` declares all that the module does. */
  | { kind: 'import'; name: string; dots: number; all?: boolean }
  | { kind: 'member'; object: Expression; key: Expression }
  | Call
  | { kind: 'join'; parts: Expression[] }
  /** One of these, or something computed from them. */
  | { kind: 'either'; options: Expression[] }
  | { kind: 'list'; items: Expression[] }
  /** A field without a key is spread into the record. A class is a record of its methods. */
  | { kind: 'record'; fields: [key: Expression | undefined, value: Expression][] }
  /** Any one element of a collection. */
  | { kind: 'each'; of: Expression }
  /** The body is followed with the target bound to each element of a collection. */
  | { kind: 'loop'; target: Expression; over: Expression; body: Expression }
  /** `...rest` or `*rest`, among arguments, items or targets. With `named`, Python's `**rest`. */
  | { kind: 'spread'; of: Expression; named?: boolean }
  | Lambda
  /**
   * The target may be a list or a record of targets. Without `declare`, the nearest such name is meant.
   * An `alternative` is in a branch, so the name may keep its earlier value.
   */
  | {
      kind: 'assign';
      target: Expression;
      value: Expression;
      declare: boolean;
      alternative?: boolean;
      place?: Place;
    }
  | { kind: 'return'; value: Expression }
  /** Done for their effects. The value is that of `result`. */
  | { kind: 'steps'; steps: Expression[]; result?: Expression; scoped?: boolean };

export interface Call {
  kind: 'call';
  callee: Expression;
  /** Python's keyword arguments are one record at the end. */
  args: Expression[];
  keywords?: boolean;
  place: Place;
}

export interface Lambda {
  kind: 'function';
  params: Expression[];
  body: Expression;
  /** It is called by reading it. */
  getter?: boolean;
}

export const NOTHING: Expression = { kind: 'steps', steps: [] };

export function text(value: string, place?: Place): Expression {
  return { kind: 'text', text: value, place };
}

export function member(object: Expression, key: string): Expression {
  return { kind: 'member', object, key: text(key) };
}

export function declare(target: Expression, value: Expression): Expression {
  return { kind: 'assign', target, value, declare: true };
}

/** Concatenation, with neighbouring constants made one. */
export function joined(all: Expression[]): Expression {
  const parts: Expression[] = [];
  for (const part of all) {
    const last = parts.at(-1);
    if (part.kind === 'text' && last?.kind === 'text')
      parts[parts.length - 1] = text(last.text + part.text, last.place);
    else parts.push(part);
  }
  return parts.length === 1 && parts[0] ? parts[0] : { kind: 'join', parts };
}
