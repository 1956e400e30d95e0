import { packageSubject } from '@census/core';
import type { Check } from './facts.ts';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
const BARE_IP = /^(\d+(\.\d+){3}|\[.*\])$/;
const AUTH_HEADER = /auth|token|key|secret|cookie/i;
/** Variables that commonly open a whole account or machine, and not one service's narrow API. */
const BROAD_CREDENTIAL =
  /^(AWS_SECRET_ACCESS_KEY|AZURE_CLIENT_SECRET|GOOGLE_APPLICATION_CREDENTIALS|KUBECONFIG|NPM_TOKEN|VAULT_TOKEN|(GITHUB|GH|GITLAB)_(PERSONAL_ACCESS_TOKEN|PAT|TOKEN))$|(PRIVATE_KEY|MNEMONIC|SEED_PHRASE|SERVICE_ROLE_KEY|(ROOT|ADMIN|MASTER|SUDO)_(PASSWORD|TOKEN|KEY))$/i;
const NO_LISTING = 'The Census holds no MCP registry listing of it.';

function addressesOf(remotes: { url: string }[]): URL[] {
  return remotes
    .flatMap(({ url }) => (URL.canParse(url) ? new URL(url) : []))
    .filter(({ hostname }) => !LOOPBACK.test(hostname));
}

export const auth: Check = ({ listing, remotes }) => {
  if (!listing) return ['not-checked', NO_LISTING];
  if (remotes.length === 0) return ['pass', 'It lists no remote endpoint.'];
  const [open] = addressesOf(
    remotes.filter(
      ({ needsAuth, headerNames = [] }) => !needsAuth && !headerNames.some((name) => AUTH_HEADER.test(name)),
    ),
  );
  if (open) return ['warn', `Its endpoint at ${open.host} declares no authentication.`];
  return ['pass', 'Its remote endpoints ask for credentials.'];
};

export const transport: Check = ({ listing, remotes }) => {
  if (!listing) return ['not-checked', NO_LISTING];
  const addresses = addressesOf(remotes);
  const plain = addresses.find(({ protocol }) => protocol === 'http:' || protocol === 'ws:');
  if (plain) return ['fail', `Its endpoint at ${plain.host} is not encrypted.`];
  const bare = addresses.find(({ hostname }) => BARE_IP.test(hostname));
  if (bare) return ['warn', `Its endpoint is a bare IP address, ${bare.host}.`];
  return ['pass', addresses.length > 0 ? 'Its endpoints use HTTPS and a host name.' : 'It runs locally.'];
};

export const credentials: Check = ({ listing, reference }) => {
  if (!listing) return ['not-checked', NO_LISTING];
  const broad = listing.packages
    .filter(
      ({ kind, name }) =>
        kind === reference.kind && packageSubject({ kind, name }) === packageSubject(reference),
    )
    .flatMap(({ envNames = [] }) => envNames.filter((name) => BROAD_CREDENTIAL.test(name)));
  if (broad.length === 0) return ['pass', 'Its listing asks for no broad credential.'];
  return [
    'warn',
    `It asks for ${[...new Set(broad)].slice(0, 5).join(', ')}. Give it the narrowest that works.`,
  ];
};

export const tools: Check = ({ tools: scan }) => {
  if (!scan) return ['not-checked', 'The Census holds no catalog of its tools.'];
  const rules = [...new Set(scan.findings.map(({ ruleId }) => ruleId))].join(', ');
  if (rules)
    return [
      scan.findings.every(({ tier }) => tier === 'notify') ? 'warn' : 'fail',
      `Its tools' text has findings: ${rules}.`,
    ];
  return scan.complete
    ? ['pass', "Its tools' text has no finding."]
    : ['not-checked', 'Its catalog could not be read whole.'];
};

export const runtime: Check = ({ guardedClients }) => {
  if (!guardedClients) return ['not-checked', 'Only `census scan` on your own machine can tell.'];
  if (guardedClients.length > 0) return ['pass', `Census is in place for ${guardedClients.join(', ')}.`];
  return [
    'warn',
    'No Census hook or guard is in place here. `census hook install claude-code` adds one; name your own client.',
  ];
};
