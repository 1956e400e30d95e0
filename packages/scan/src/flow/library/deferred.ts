import { list, option, type Thing } from '../thing.ts';
import { sourcesOf, UNKNOWN } from '../value.ts';
import type { Model, Models } from './model.ts';

const MAX_ARGUMENTS = 16;

const isCallable = (thing: Thing | undefined) => thing?.closure ?? thing?.bound ?? thing?.ref;

/** A function with its first arguments already given. */
export function bound(callee: Thing, args: Thing[]): Thing {
  if (args.length === 0) return callee;
  const all = [...(callee.bound?.args ?? []), ...args].slice(0, MAX_ARGUMENTS);
  return { ...UNKNOWN, bound: { callee: callee.bound?.callee ?? callee, args: all } };
}

const thread: Model = ({ evaluator, args }) => {
  const target = option(args, 'target', 'function') ?? args[1];
  const keywords = option(args, 'kwargs');
  const given = (option(args, 'args') ?? args[2] ?? list([])).items?.slice(0, MAX_ARGUMENTS) ?? [];
  if (target && isCallable(target))
    evaluator.invoke(target, keywords ? [...given, keywords] : given, undefined, '', keywords);
  return UNKNOWN;
};

/** Calls the first function among the arguments with those that follow it, less the `skipped` ones. */
function later(skipped: number): Model {
  return ({ evaluator, args }) => {
    const index = args.findIndex(
      (arg) => arg.closure ?? arg.bound ?? (arg.ref?.includes('.') && !arg.ref.endsWith(')')),
    );
    const [callee, ...rest] = index === -1 ? [] : args.slice(index);
    if (!callee || rest.length <= skipped) return undefined;
    return { ...UNKNOWN, sources: sourcesOf([evaluator.invoke(callee, rest.slice(skipped))]) };
  };
}

/** Ways to have a function called by something else. */
export const DEFERRED: Models = [
  [/^(?:threading\.(?:Thread|Timer)|multiprocessing\.Process)$/, thread],
  [/^functools\.partial$/, ({ args: [callee = UNKNOWN, ...rest] }) => bound(callee, rest)],
  [/^set(?:Timeout|Interval)$/, later(1)],
  [
    /^(?:setImmediate|process\.nextTick|asyncio\.to_thread|atexit\.register)$|\.(?:submit|run_in_executor)$/,
    later(0),
  ],
  [
    /^Reflect\.(?:apply|construct)$/,
    ({ evaluator, args }) =>
      args[0] && evaluator.invoke(args[0], args.at(-1)?.items?.slice(0, MAX_ARGUMENTS) ?? []),
  ],
];
