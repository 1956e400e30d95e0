import { type Launch, type LaunchModifier, maskUrl, type Note, shellQuote } from '@census/core';
import type { Reading, UnknownCode } from './launch/reading.ts';
import { isLoopback } from './match/address.ts';

const UNKNOWN_MESSAGES: Record<UnknownCode, string> = {
  local_script: 'It runs a program on this machine.',
  npx_git_or_path: 'It installs from a repository, an archive or a folder, not from a registry.',
  command_not_recognized: 'Its command is no package runner that Census knows.',
  docker_image_not_indexed: 'It uses a container, but names no image.',
  pasted_token:
    'What stands in place of its package looks like a key, so it was not looked up. Move it to `env`.',
};

/** Why no row fits. */
export function unknownNote({ launch, unknown }: Reading, candidates: string[]): Note {
  const { kind, target } = launch;
  const shown = kind === 'remote' || kind === 'git' ? maskUrl(target ?? '') : target;
  if (candidates.length > 0) {
    const names = candidates.slice(0, 3).join(', ') + (candidates.length > 3 ? ' and others' : '');
    const code = kind === 'remote' ? 'ambiguous_host' : 'ambiguous_package';
    const advice = `Compare them with \`census lookup ${shellQuote(`${kind}:${target}`)}\`.`;
    return { code, message: `Several servers fit ${shown}: ${names}.`, ...(kind !== 'remote' && { advice }) };
  }
  if (kind === 'none') return { code: 'no_url_or_command', message: 'It has neither a URL nor a command.' };
  if (kind === 'git')
    return { code: 'npx_git_or_path', message: `It installs from the repository ${shown}.` };
  if (kind === 'oci')
    return { code: 'docker_image_not_indexed', message: `No known server lists the image ${shown}.` };
  if (target !== null) return { code: 'not_in_census', message: `No known server lists ${shown}.` };
  const cause = unknown ?? 'local_script';
  return {
    code: cause === 'pasted_token' ? 'command_not_recognized' : cause,
    message: UNKNOWN_MESSAGES[cause],
  };
}

const MODIFIER_PHRASES: Record<Exclude<LaunchModifier['kind'], 'registry'>, string> = {
  package_alias: 'is installed under the name',
  extra_package: 'also installs',
  compound_command: 'also runs',
  variable: 'sets',
  option: 'uses',
};

/** What the launch alone shows, whichever row it is. */
export function launchNotes({ launch, downloads }: Reading): Note[] {
  const notes: Note[] = [];
  if (downloads)
    notes.push({ code: 'downloads_and_runs_code', message: 'It fetches code from a URL and runs it.' });
  if (
    launch.kind === 'remote' &&
    /^(?:http|ws):/i.test(launch.target ?? '') &&
    !isLoopback(launch.target ?? '')
  ) {
    notes.push({ code: 'plain_http', message: `${maskUrl(launch.target ?? '')} is not encrypted.` });
  }
  if (launch.otherServer) {
    const isAudited = launch.extras?.some(({ target }) => target === launch.otherServer);
    notes.push({
      code: 'launches_other_server',
      message: `${launch.target} starts ${launch.otherServer}${isAudited ? '' : ', which was not audited'}.`,
    });
  }
  // Of a local program nothing is known, so there is nothing that a modifier could make untrue.
  return launch.target === null || launch.kind === 'git' ? notes : [...notes, ...modifierNotes(launch)];
}

function modifierNotes({ modifiers }: Launch): Note[] {
  if (modifiers.length === 0) return [];
  const detailsOf = (wanted: string): string =>
    modifiers.flatMap(({ kind, detail }) => (kind === wanted ? [detail] : [])).join(', ');
  const registries = detailsOf('registry');
  const phrases = Object.entries(MODIFIER_PHRASES).flatMap(([kind, phrase]) => {
    const details = detailsOf(kind);
    return details ? [`${phrase} ${details}`] : [];
  });
  const notes: Note[] = [];
  if (modifiers.some(({ kind }) => kind === 'registry')) {
    notes.push({
      code: 'custom_registry',
      message: `The package comes from another registry: ${registries}.`,
    });
  }
  if (phrases.length > 0)
    notes.push({ code: 'launch_modified', message: `The entry ${phrases.join(', and ')}.` });
  return notes;
}
