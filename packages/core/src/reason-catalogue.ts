import type { ReasonResult } from './reasons.ts';

export interface ReasonInfo {
  /** The result in `builtin:baseline`. */
  result: ReasonResult;
  meaning: string;
  advice: string;
}

const reason = (result: ReasonResult, meaning: string, advice: string): ReasonInfo => ({
  result,
  meaning,
  advice,
});

/** Every reason that an audit can give. */
export const REASONS = {
  known_malicious: reason(
    'block',
    'A malware record covers a package that this server installs, or its registry has withheld it for security.',
    'Remove the server. If it ever ran, replace every credential that it could read.',
  ),
  advisory_critical: reason(
    'block',
    'A critical advisory covers the version that would run.',
    'Move to a fixed version, or remove the server.',
  ),
  downloads_and_runs_code: reason(
    'block',
    'Its command fetches code from a URL and runs it, so what runs can change at any time.',
    'Launch a published package at an exact version instead.',
  ),
  policy_denied: reason(
    'block',
    'A deny pattern in the policy matches this server.',
    'Remove the server, or ask whoever keeps the policy.',
  ),
  advisory_high: reason(
    'review',
    'An advisory of high or unknown severity covers the version that would run.',
    'Move to a fixed version.',
  ),
  dependency_advisory_critical: reason(
    'review',
    'A critical advisory covers one of its dependencies.',
    'Move to a release that takes a fixed version, or waive the advisory if the server does not use that code.',
  ),
  new_publisher: reason(
    'review',
    'This version is under 30 days old, and comes from an account that is new to the package.',
    'Confirm the change with its maintainers, or pin an earlier version.',
  ),
  trust_downgrade: reason(
    'review',
    'This version is under 30 days old, and lacks the provenance or trusted publishing of earlier ones.',
    'Confirm the release with its maintainers, or pin an earlier version.',
  ),
  install_script_added: reason(
    'review',
    'One of its packages has just gained a script that runs when it is installed.',
    'Read the script with `census scan` before the server next starts.',
  ),
  unchecked_dependency_added: reason(
    'review',
    'One of its packages has just gained a dependency from git or a URL, which no registry vouches for.',
    'Read that dependency, or pin an earlier version.',
  ),
  minimum_evidence_missing: reason(
    'review',
    'The checks that a PASS needs were not made, or are older than 24 hours.',
    'Audit again when the sources can be reached, or import a fresh snapshot.',
  ),
  hosted_liveness_dead: reason(
    'review',
    'The URL failed several probes in a row. An abandoned address can be taken over.',
    "Look up the vendor's current URL, or remove the server.",
  ),
  registry_deleted: reason(
    'review',
    'The server was deleted from the MCP registry, by its publisher or by a moderator.',
    'Find out why before you keep using it.',
  ),
  registry_deprecated: reason(
    'review',
    'Its publisher marked the server as deprecated in the MCP registry.',
    'Move to its successor.',
  ),
  package_deprecated: reason(
    'review',
    'The package or this version is deprecated, so expect no fixes.',
    'Move to a maintained version or package.',
  ),
  version_yanked: reason('review', 'Its publisher withdrew this release.', 'Pin another version.'),
  version_not_published: reason(
    'review',
    'No published version fits what the config asks for.',
    'Correct the version.',
  ),
  name_not_published: reason(
    'review',
    'No package has this name. Anyone could publish one, and it would run at the next start.',
    'Correct the name. If the package is private, declare its scope in census.toml.',
  ),
  new_package: reason(
    'review',
    'The package was first published under 30 days ago.',
    'Confirm that its publisher is who you expect, and scan it.',
  ),
  lookalike_name: reason(
    'review',
    'The name is a near miss of a well-known package or vendor host.',
    "Compare the spelling with the vendor's own documentation.",
  ),
  plain_http: reason(
    'review',
    'The connection is not encrypted, so others on the network can read and change it.',
    'Use an https URL.',
  ),
  custom_registry: reason(
    'review',
    'The package comes from another registry or index, so public facts may describe other code.',
    'Confirm that you trust that registry, or remove the setting.',
  ),
  launch_modified: reason(
    'review',
    'Its command runs more than the plain package: an alias, extra packages, further commands or preloaded code.',
    'Read the entry, and remove what the server does not need.',
  ),
  launches_other_server: reason(
    'review',
    'This package fetches and starts another server, which was not audited.',
    'Launch that server directly.',
  ),
  alias_launch_mismatch: reason(
    'review',
    'The alias is the name of a known server, but that server lists no such command or URL.',
    "Use the command or URL from that server's listing, or rename the entry.",
  ),
  tools_changed: reason(
    'review',
    "The server's tool catalog differs from the one that was approved.",
    "Read the change in the server's history, or with `census check`.",
  ),
  poisoned_tools: reason(
    'review',
    "The server's tool catalog has text that the scanner blocks, such as an order to send credentials away.",
    'Do not connect to it before you have read those tools. If it was ever connected, check what the agent did.',
  ),
  scan_do_not_install: reason(
    'review',
    'A static scan of this version ended in DO-NOT-INSTALL.',
    'Read its findings with `census scan`.',
  ),
  url_matched_by_host: reason(
    'context',
    "No known server has this URL, but exactly one has its host. It asks for review when the host is not the publisher's own.",
    "Compare the URL with the one in the server's listing.",
  ),
  hosted_liveness_live: reason(
    'context',
    'The URL answered a probe. A request to sign in counts.',
    'Nothing to do.',
  ),
  unpinned_version: reason(
    'context',
    'The config names no exact version, so a new release runs without anyone seeing it.',
    'Pin the audited version with `census fix`.',
  ),
  not_in_mcp_registry: reason(
    'context',
    'No server in the synced MCP registry lists this package. That is true of many well-known servers.',
    'Nothing to do.',
  ),
  publisher_unverified: reason(
    'context',
    "The URL is not on the publisher's own domain, and the registry does not check who owns a URL.",
    "Compare the URL with the vendor's own documentation.",
  ),
  image_contents_not_checked: reason(
    'context',
    'The image is listed, but what is in it was not checked.',
    'Pin the image by digest, and check it with a container scanner.',
  ),
  install_scripts: reason(
    'context',
    'This version runs scripts when it is installed.',
    'Read them with `census scan`.',
  ),
  advisory_moderate: reason(
    'context',
    'An advisory of moderate or low severity covers the version that would run.',
    'Move to a fixed version when you can.',
  ),
  dependency_advisory_high: reason(
    'context',
    'An advisory of high or unknown severity covers one of its dependencies.',
    'Move to a release that takes a fixed version when you can.',
  ),
  dependency_advisory_moderate: reason(
    'context',
    'An advisory of moderate or low severity covers one of its dependencies.',
    'Move to a release that takes a fixed version when you can.',
  ),
  dependencies_not_checked: reason(
    'context',
    'Some or all of its dependencies could not be resolved here, so the decision does not cover them.',
    'For a Python server, install uv. Read a dependency from git or a URL yourself.',
  ),
  fresh_release: reason(
    'context',
    'This version is younger than minimum_release_age. Most malware is found within days.',
    'Pin an earlier version with `census fix`, or wait.',
  ),
  repository_archived: reason(
    'context',
    'The source repository is archived, so expect no fixes.',
    'Look for a maintained successor.',
  ),
  policy_allowed: reason('context', 'An allow pattern in the policy matches this server.', 'Nothing to do.'),
  not_in_census: reason(
    'unknown',
    'No server that Census knows has this URL or package.',
    'Run `census sync`. If the server is your own, declare it in census.toml.',
  ),
  ambiguous_host: reason(
    'unknown',
    'Several known servers fit this URL, and Census never picks between them.',
    'Use the exact URL of the server that you mean.',
  ),
  ambiguous_package: reason(
    'unknown',
    'Several known servers list this package, and Census never picks between them. Its advisories are still checked.',
    'Look up each candidate, and confirm which of them publishes the package.',
  ),
  docker_image_not_indexed: reason(
    'unknown',
    'No known server lists this container image.',
    'Confirm who publishes the image, then allow it in census.toml.',
  ),
  local_script: reason(
    'unknown',
    'It runs a program on this machine, of which nothing is publicly known.',
    'Read it or run `census scan` on it, then allow it in census.toml.',
  ),
  npx_git_or_path: reason(
    'unknown',
    'It installs from a git repository, an archive or a folder, not from a registry.',
    'Use a published package, or pin a commit that you have read.',
  ),
  command_not_recognized: reason(
    'unknown',
    'The command is no package runner that Census knows.',
    'Confirm what it runs, then allow it in census.toml.',
  ),
  no_url_or_command: reason(
    'unknown',
    'The entry has neither a URL nor a command.',
    'Complete the entry, or remove it.',
  ),
  private_package: reason(
    'unknown',
    'The package is under a private scope or registry, so no public source was asked.',
    'Declare the scope in census.toml to allow it under --strict.',
  ),
} satisfies Record<string, ReasonInfo>;

export type ReasonCode = keyof typeof REASONS;

export function isReasonCode(code: string): code is ReasonCode {
  return Object.hasOwn(REASONS, code);
}
