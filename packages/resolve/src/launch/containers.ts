import type { Pin } from '@census/core';
import { oneOf, readOptions, valuesOf } from './options.ts';
import { followPackage } from './package-args.ts';
import { launchOf, modify, other, type Reader, type Reading } from './reading.ts';
import { applyVariables } from './variables.ts';
import { splitAtSpaces, type Word } from './words.ts';

// `run` has some hundred options with a value and few without, so the few are listed.
const isSwitch = oneOf(`-i -t -d -P -q --interactive --tty --detach --rm --rmi --init --privileged --read-only
  --publish-all --quiet --no-healthcheck --oom-kill-disable --sig-proxy --disable-content-trust --use-api-socket
  --help --replace --env-host --http-proxy --no-hosts --no-hostname --read-only-tmpfs --tls-verify --rootfs
  --passwd --unsetenv-all --stdio`);
const takesValue = (name: string): boolean => !isSwitch(name) && (name.startsWith('--') || name.length === 2);
const isGlobalValue = oneOf(`-H --host -c --context --config -l --log-level --tlscacert --tlscert --tlskey
  --connection --url --root --runtime --namespace -n`);

export const readContainerRun: Reader = (program, args, inner) => {
  const words = args.length === 1 && args[0] ? splitAtSpaces(args[0]) : args;
  const verbs = readOptions(words, isGlobalValue).rest;
  const start = verbs[0]?.text === 'container' ? 1 : 0;
  if (verbs[start]?.text !== 'run') return other(program, 'docker_image_not_indexed');
  const { options, rest } = readOptions(verbs.slice(start + 1), takesValue);
  const [image, ...after] = rest;
  const reading = image && readImage(image, program);
  if (!reading) return other(program, 'docker_image_not_indexed');
  const variables = valuesOf(options, '-e', '--env').map(({ text }) => ({ name: text.split('=')[0] ?? '' }));
  applyVariables(reading, variables);
  if (valuesOf(options, '--entrypoint').length > 0)
    modify(reading, [{ kind: 'option', detail: '--entrypoint' }]);
  return followPackage(reading, after, inner);
};

/** Splits `host:5000/name:tag@sha256:…`. A colon inside `${…}` separates nothing. */
export function splitImage(reference: string): { name: string; tag: string; digest: string } {
  const plain = reference.replace(/\$?\{[^{}]*\}/g, (variable) => '_'.repeat(variable.length));
  const at = plain.includes('@') ? plain.indexOf('@') : plain.length;
  const colon = plain.indexOf(':', plain.lastIndexOf('/', at) + 1);
  const end = colon >= 0 && colon < at ? colon : at;
  return {
    name: reference.slice(0, end),
    tag: reference.slice(end + 1, at),
    digest: reference.slice(at + 1),
  };
}

function readImage(word: Word, runner: string): Reading | undefined {
  const { name, tag, digest } = splitImage(word.text);
  const isReference = /^\w[\w.-]*(?::\d+)?(?:\/[\w.-]+)*$/.test(name.replace(/\$?\{[^{}]*\}|\$\w+/g, '0'));
  if (!isReference || name.length > 255 || (digest && !/^sha\d+:/.test(digest))) return undefined;
  const pin: Pin = digest ? 'exact' : tag === '' ? 'none' : tag === 'latest' ? 'latest' : 'tag';
  return {
    launch: launchOf('oci', runner, name, digest || tag || null, pin),
    site: { word, start: name.length, end: word.text.length, prefix: ':' },
  };
}
