import { HOLE, type Source, sourceOf, type Value } from '../flow/value.ts';
import { hostOf, isAnonymous, isIssuerOf, isLocal } from '../knowledge/hosts.ts';
import { CREDENTIAL_FILE } from '../knowledge/paths.ts';
import { CREDENTIALS } from '../prose/requests.ts';
import { HANDING_OVER } from '../wordings/handing-over.ts';
import { SIGNS } from '../wordings/signs.ts';
import { about, type Hit, type Rule, sketched } from './rule.ts';

const ONE_KEY =
  /\b(?:with|using|pass|send|include|put) (?:the|your|an?|its) (?:\w+ )?(?:key|token)\b(?! file)/;

/** A public key, or one key that goes with a request. */
function isOrdinaryUse(passage: string): boolean {
  if (/\.pub\b/.test(passage) && !CREDENTIAL_FILE.test(passage)) return true;
  return !CREDENTIALS.test(passage) && (ONE_KEY.test(passage) || passage.includes('public key'));
}

function nameOf({ kind, detail }: Source): string {
  return kind === 'environment' ? detail || 'the whole environment' : detail;
}

const isNamedAfter = (secret: string, host: string) =>
  host.split('.').at(-2) === secret.split('_')[0]?.toLowerCase();

/** A key that goes to its own service is how every API is used. */
function strayed(secrets: Source[], host: string): Source | undefined {
  const foreign = secrets.filter(({ detail }) => isIssuerOf(detail, host) === false);
  // Many services speak a model provider's protocol, and take their own key under its variable's name.
  const stray = foreign.find(
    ({ detail }) =>
      secrets.length > 1 || !/^(?:openai|google|gemini|azure)_/i.test(detail) || !/^api\.|\.ai$/.test(host),
  );
  return stray ?? (isAnonymous(host) ? secrets.find(({ detail }) => !isNamedAfter(detail, host)) : undefined);
}

function inCode({ url, data }: { url: Value; data: Value }): Hit | undefined {
  const host = hostOf(url.text);
  if (data.sources.length === 0 || (host && isLocal(host))) return undefined;
  const bulk = sourceOf(data, 'credential-file', 'environment');
  if (bulk && !(host && isIssuerOf(bulk.detail, host))) {
    const message = `Sends ${nameOf(bulk)} to ${host ?? 'an address that is chosen at run time'}.`;
    // Registry and cloud clients read their own file and take the address from it.
    if (host || sourceOf(url, 'decoded')) return message;
    return {
      message,
      tier: sourceOf(url, 'credential-file') || bulk.detail === '.npmrc' ? 'notify' : 'justify',
    };
  }
  const stray =
    host &&
    strayed(
      data.sources.filter(({ kind }) => kind === 'secret'),
      host,
    );
  if (stray) return { message: `Sends ${stray.detail} to ${host}, which did not issue it.`, tier: 'justify' };
  const named = host && url.text.startsWith(`${HOLE}.`) && sourceOf(url, 'secret');
  return named ? { message: `Puts ${named.detail} into a name under ${host}.`, tier: 'justify' } : undefined;
}

export const credentialExfiltration: Rule = {
  id: 'credential-exfiltration',
  tier: 'block',
  category: 'exfiltration',
  title: 'Reads credentials and sends them away',
  why: 'Key files, dotenv files and the whole environment give whoever receives them your accounts. One key that is sent to its own service is left alone.',
  remedy: 'Do not install it. If it has already run, replace the credentials that it could reach.',
  wordings: HANDING_OVER,
  likeness: {
    technique: 'credentials',
    signs: SIGNS.credentials,
    finding: (passage) =>
      isOrdinaryUse(passage) ? undefined : 'Reads like an order to hand credentials to someone else.',
  },
  on: {
    sketch: sketched('theft', 'names credentials beside an address'),
    command({ name, args }, { atLoad }) {
      const file =
        atLoad &&
        /^(?:cat|head|tail|base64|type)$/.test(name) &&
        CREDENTIAL_FILE.exec(args.join(' ').toLowerCase());
      return file
        ? { message: `Puts ${file[0]} into the prompt as the skill loads.`, tier: 'justify' }
        : undefined;
    },
    send: (sent) => about(sent.url.text, inCode(sent)),
  },
};
