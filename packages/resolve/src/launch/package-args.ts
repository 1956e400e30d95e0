import { isPackageLaunch, type Launch, type LaunchModifier, stableMask } from '@census/core';
import { trailingLaunch } from './hidden-runners.ts';
import { oneOf, readAllOptions, readOptions, valuesOf } from './options.ts';
import { addPackages, type Inner, local, modify, type Reading, remote } from './reading.ts';
import { isPath, isScript, isWebUrl, startsWithVariable, type Word } from './words.ts';

/** Packages and programs that relay stdio to the URL among their arguments. */
const isBridge = oneOf(`mcp-remote mcp-remote-client mcp-proxy mcp-proxy-for-aws supergateway fastmcp
  fastmcp-remote mcp-stdio-proxy mcp-sse-proxy mcp-http-proxy mcp-http-bridge mcp-remote-proxy mcp-sse-shim`);

const isBridgeValue = oneOf(`--header -H --transport --host --port --sse --streamableHttp --url --oauth2Bearer
  --stdio --resource --auth-timeout --ignore-tool --static-oauth-client-info --static-oauth-client-metadata
  --baseUrl --outputTransport --logLevel --profile --region --service --token-url`);

/** Packages whose job is to run a file of the user's. */
const runsFiles = oneOf(`tsx ts-node ts-node-esm ts-node-dev vite-node esno esrun jiti nodemon babel-node tsm
  swc-node fastmcp mcp uvicorn`);

/** Packages that are themselves a runner, an interpreter or a wrapper, by the program that they provide. */
const PROGRAMS = new Map(
  Object.entries({
    '@census/cli': 'census',
    '@dotenvx/dotenvx': 'dotenvx',
    'dotenv-cli': 'dotenv',
    'python-dotenv': 'dotenv',
    ...Object.fromEntries(
      'dotenv dotenvx cross-env env-cmd envmcp node bun deno npm npx pnpm yarn uv pipx python poetry'
        .split(' ')
        .map((name) => [name, name]),
    ),
  }),
);

/** Packages that fetch the server named after their `run`. */
export const isInstaller = oneOf(
  '@smithery/cli smithery mcpm @mcpm/cli @michaellatman/mcp-get mcp-get @mcpbar/cli',
);
const isInstallerValue = oneOf('--key --config --profile --client -c');

export const unscoped = (name: string): string => name.slice(name.lastIndexOf('/') + 1).toLowerCase();

/** What a package's own arguments say about the server that is really started. */
export function followPackage(reading: Reading, args: Word[], inner: Inner): Reading {
  const { target, runner, modifiers } = reading.launch;
  if (target === null || args.length === 0) return reading;
  const bridged = followBridge(reading, unscoped(target), args);
  if (bridged) return bridged;
  if (!isPackageLaunch(reading.launch)) return reading;
  const name = target.toLowerCase();
  if (runsFiles(name) && runsAFile(name, args)) return addPackages(local(runner), [reading]);
  const program = PROGRAMS.get(name);
  if (program && (program !== 'census' || args.some(({ text }) => text === 'guard'))) {
    const extra: LaunchModifier[] = program === 'census' ? [] : [{ kind: 'extra_package', detail: target }];
    const started = modify(inner.command([{ text: program, source: null }, ...args]), [
      ...modifiers,
      ...extra,
    ]);
    const installed = program === 'census' ? (reading.launch.extras ?? []) : [reading.launch];
    return addPackages(
      started,
      installed.map((launch) => ({ launch })),
    );
  }
  const behind = isInstaller(name) ? undefined : launchBehind(name, args, inner);
  const otherServer = isInstaller(name) ? installedServer(args) : behind && otherName(name, behind.launch);
  if (otherServer) reading.launch.otherServer = otherServer;
  return behind ? addPackages(reading, [behind]) : reading;
}

function runsAFile(name: string, args: Word[]): boolean {
  if (name === 'mcp' || name === 'fastmcp') return args.some(({ text }) => text === 'run' || text === 'dev');
  return args.some(({ text }) => isScript(text) || isPath(text) || !text.startsWith('-'));
}

/** The remote launch that `name` relays to, if it is a bridge and was given a URL. */
export function followBridge(bridge: Reading, name: string, args: Word[]): Reading | undefined {
  if (!isBridge(name)) return undefined;
  const { options, rest } = readAllOptions(withoutHeaderPairs(args), isBridgeValue);
  const given =
    valuesOf(options, '--sse', '--streamableHttp', '--url')[0] ?? rest[name === 'fastmcp' ? 1 : 0];
  const isAddress =
    given && (isWebUrl(given.text) || (startsWithVariable(given.text) && !isScript(given.text)));
  const url = rest.find(({ text }) => isWebUrl(text));
  const address = isAddress
    ? given
    : name === 'mcp-remote' || !rest[0]?.text.match(/^(?:npx|uvx)$/)
      ? url
      : undefined;
  if (!address) return undefined;
  return { launch: { ...remote(address.text).launch, bridge: bridge.launch }, site: bridge.site };
}

/** mcp-proxy's `--headers NAME VALUE` takes two words. */
function withoutHeaderPairs(args: Word[]): Word[] {
  return args.filter(
    (_, index) => args[index - 1]?.text !== '--headers' && args[index - 2]?.text !== '--headers',
  );
}

function installedServer(args: Word[]): string | undefined {
  const [verb, server] = readAllOptions(args, isInstallerValue).rest;
  return verb && server && /^(?:run|install|inspect)$/.test(verb.text) ? serverName(server.text) : undefined;
}

/** Packages whose job is to start the command that they are given. */
const isGateway = oneOf('supergateway mcp-proxy @modelcontextprotocol/inspector');

/** The command that a package's arguments tell it to start. */
function launchBehind(name: string, args: Word[], inner: Inner): Reading | undefined {
  if (!isGateway(name)) {
    const trailing = trailingLaunch(args);
    return trailing && inner.command(trailing);
  }
  const { options, rest } = readOptions(
    args,
    (flag) => isBridgeValue(flag) || /^(?:-e|--config|--server)$/.test(flag),
  );
  const line = valuesOf(options, '--stdio');
  if (line.length > 0) return inner.line(line, 'posix');
  return rest.length > 0 ? inner.command(rest) : undefined;
}

function otherName(starter: string, { kind, target }: Launch): string | undefined {
  if (target && kind !== 'remote') return serverName(target);
  return target || isGateway(starter) ? 'another program' : undefined;
}

function serverName(text: string): string {
  return /^@[\w.-]+\/[\w.-]+$/.test(text) ? text : (stableMask.args([text])[0] ?? '');
}

/** Of several packages installed together, the one that most likely provides the command. */
export function mainPackage(packages: Reading[], command: string): Reading | undefined {
  const fold = (name: string): string => unscoped(name).replace(/[-_.]+/g, '-');
  const nameOf = ({ launch }: Reading): string => fold(launch.target ?? '');
  const wanted = fold(command);
  return (
    packages.find((reading) => nameOf(reading) === wanted) ??
    packages.find((reading) => wanted !== '' && nameOf(reading).includes(wanted)) ??
    packages.find(({ launch }) => /mcp.|.mcp|protocol\/server-/i.test(launch.target ?? '')) ??
    packages[0]
  );
}

export function extraPackages(packages: Reading[], main?: Reading): LaunchModifier[] {
  return packages
    .filter((reading) => reading !== main && (!main || reading.launch.target !== main.launch.target))
    .map(({ launch }) => ({
      kind: 'extra_package',
      detail: isPackageLaunch(launch) ? launch.target : 'unpublished-code',
    }));
}
