import type { LaunchInput } from './launch/input.ts';

const isSameList = (a: readonly string[] = [], b: readonly string[] = []): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

const isSame = (a: LaunchInput, b: LaunchInput): boolean =>
  a.url === b.url &&
  a.command === b.command &&
  a.type === b.type &&
  a.projectInPath === b.projectInPath &&
  isSameList(a.args, b.args) &&
  isSameList(a.envNames, b.envNames);

/** One audit asks about an entry several times. The answer is kept while the entry lives and is unchanged. */
export function oncePerEntry<T>(compute: (entry: LaunchInput) => T): (entry: LaunchInput) => T {
  const answers = new WeakMap<LaunchInput, LaunchInput & { answer: T }>();
  return (entry) => {
    const held = answers.get(entry);
    if (held && isSame(held, entry)) return held.answer;
    const { url, command, type, projectInPath, args = [], envNames = [] } = entry;
    const answer = compute(entry);
    answers.set(entry, {
      url,
      command,
      type,
      projectInPath,
      args: [...args],
      envNames: [...envNames],
      answer,
    });
    return answer;
  };
}

/** Every caller gets the same kept answer, so none may be able to change it. */
export function frozen<T extends object>(value: T): T {
  for (const part of Object.values(value)) if (typeof part === 'object' && part !== null) frozen(part);
  return Object.freeze(value);
}
