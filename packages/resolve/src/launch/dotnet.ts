import type { Pin } from '@census/core';
import { oneOf, readAllOptions, valuesOf } from './options.ts';
import { launchOf, local, modify, other, type Reader, registryModifier } from './reading.ts';

const takesValue = oneOf('--version --source --add-source --configfile -v --verbosity --framework');

export const readDnx: Reader = (_program, args) => {
  const { options, rest } = readAllOptions(args, takesValue);
  const word = rest[0];
  const [, name, inline] = /^(\w[\w.-]{0,200})(?:@(.*))?$/.exec(word?.text ?? '') ?? [];
  if (!word || !name) return other('dnx');
  const flag = valuesOf(options, '--version').at(-1);
  const version = inline || flag?.text || null;
  const site =
    flag && !inline
      ? { word: flag, start: 0, end: flag.text.length, prefix: '' }
      : { word, start: name.length, end: word.text.length, prefix: '@' };
  return modify({ launch: launchOf('nuget', 'dnx', name, version, nugetPin(version)), site }, [
    ...valuesOf(options, '--source', '--add-source').flatMap(({ text }) => registryModifier(text)),
    ...valuesOf(options, '--configfile').map(() => ({ kind: 'option' as const, detail: '--configfile' })),
  ]);
};

export const readDotnet: Reader = (program, args, inner) => {
  const [first, second] = args.map(({ text }) => text);
  if (first === 'dnx') return readDnx(program, args.slice(1), inner);
  const isExec = first === 'tool' && (second === 'exec' || second === 'execute');
  return isExec ? readDnx(program, args.slice(2), inner) : local(program);
};

function nugetPin(version: string | null): Pin {
  if (version === null) return 'none';
  if (version === 'latest') return 'latest';
  return /^\d+(?:\.\d+){1,3}(?:-[\w.-]+)?$/.test(version) ? 'exact' : 'range';
}
