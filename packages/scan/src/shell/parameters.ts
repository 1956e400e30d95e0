import { literal, type Value } from '../flow/value.ts';
import type { Command, Script } from './syntax.ts';

const MAX_PARAMETERS = 12;

function variablesIn(script: Script): string[] {
  return script
    .flat()
    .flatMap(({ words }) =>
      words.flat().flatMap((part) => (typeof part === 'object' && 'variable' in part ? part.variable : [])),
    );
}

/** The parameters of a PowerShell function: in its head, or in a `param(…)` that opens its body. */
export function parametersOf({ parameters, group }: Command): string[] {
  const [keyword, list] = group?.[0]?.[0]?.words.slice(0, 2).flat() ?? [];
  const declared = /^param$/i.test(String(keyword)) && typeof list === 'object' && 'script' in list;
  return (declared ? variablesIn(list.script) : (parameters ?? [])).slice(0, MAX_PARAMETERS);
}

/** Pairs arguments with parameters, by `-Name value` or else by position. */
export function bindParameters(names: string[], args: Value[]): [string, Value][] {
  const positional = args.filter(
    ({ text }, index) => !text.startsWith('-') && !args[index - 1]?.text.startsWith('-'),
  );
  return names.flatMap((name): [string, Value][] => {
    const option = args.findIndex(({ text }) => text.toLowerCase() === `-${name.toLowerCase()}`);
    const value = option === -1 ? positional.shift() : args[option + 1];
    return value ? [[name, value]] : [];
  });
}

/** The words that `@table` stands for: each entry as an option and its value. */
export function splatted({ text, sources }: Value): Value[] {
  return text
    .split('\n')
    .slice(0, MAX_PARAMETERS)
    .flatMap((entry) => {
      const [, name, value = ''] = /^(\w{1,40})=(.*)/.exec(entry) ?? [];
      return name ? [literal(`-${name}`), { text: value, sources: /^body$/i.test(name) ? sources : [] }] : [];
    });
}
