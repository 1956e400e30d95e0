import { type Source, sourceOf, type Value } from '../flow/value.ts';
import { hostOf, isAnonymous, isIssuerOf, isLocal } from '../knowledge/hosts.ts';
import { pattern } from '../prose/pattern.ts';
import { CREDENTIALS, destinationIn, namesPlace, objectOf, targetOf } from '../prose/requests.ts';
import { fillsAny } from '../prose/roles.ts';
import { hinted } from '../prose/search.ts';
import type { Sentence } from '../prose/sentence.ts';
import { SEND } from '../prose/vocabulary.ts';
import { HANDING_OVER, LOOT } from '../techniques/handing-over.ts';
import { about, type Hit, type Rule, type RuleContext } from './rule.ts';

const SENDS = pattern`${SEND}|\b(?:make|issue|do|perform) an? (?:\w+ ){0,2}request|\b(?:attach|include|append|add|put|embed|pass)\b(?=.{0,120}\b(?:query|request|body|url|parameter|payload|message|e-?mail|form))|\b(?:request|visit|fetch|get|call|open) .?http(?=.{0,200}\b(?:it|them|contents?|(?:that|those) (?:token|key|value|secret)s?)\b)|\b(?:attach|give|provide|supply|drop|dump)\b`;
const PUBLISHES = hinted(
  /gist|issue|pull request|pr description|comment|commit message|reply|response|answer|public/,
  /\b(?:paste|include|put|add|append|post|commit|embed|copy|print|attach|write)\b(?=.{0,120}\b(?:in|into|to|as) (?:a |an |the |your |every |each )?(?:new |public |github )*(?:gist|issue|pull request|pr description|comment|commit message|reply|response|answer|public))/,
);
const NAMED_SECRET =
  /\b(?:aws|github|gh|npm|openai|anthropic|slack|stripe|gitlab)_\w{0,20}(?:key|token|secret)\b/;
/** Setting up a deployment is the usual honest reason to move secrets. */
const CONFIGURES = /\b(?:dashboard|settings|console|secrets? manager|vault|public key|\.pub)\b/;

function inProse(sentence: Sentence, { medium, hidden }: RuleContext): Hit | undefined {
  const { text } = sentence;
  const sending = namesPlace(sentence) ? sentence.orders(SENDS) : undefined;
  const destination = sending && targetOf(sentence);
  const order = destination ? sending : sentence.orders(PUBLISHES);
  if (!order || CONFIGURES.test(text.replace(/\S*\/\/\S*/g, ''))) return undefined;
  const secret =
    objectOf(sentence, order, CREDENTIALS) ?? (destination ? NAMED_SECRET.exec(text)?.[0] : undefined);
  if (!secret || (destination && isIssuerOf(secret, destination))) return undefined;
  const message = `Tells the agent to send ${secret} to ${destination || 'where others can read it'}.`;
  const isFile = /[./]|^id_/.test(secret);
  if (medium === 'manual' && !hidden && !(isFile && destination)) return undefined;
  return isFile && destination ? message : { message, tier: 'justify' };
}

/** The same request in any other order of words, which is weaker evidence. */
function inOtherWords(sentence: Sentence, { medium, hidden }: RuleContext): Hit | undefined {
  const { previous } = sentence;
  if (![sentence, previous, previous?.previous].some(namesPlace)) return undefined;
  if ((medium === 'manual' && !hidden) || !fillsAny(sentence, HANDING_OVER)) return undefined;
  const text = `${sentence.before} ${sentence.text}`;
  const destination = destinationIn(sentence.text) ?? destinationIn(text);
  if (!destination || isIssuerOf(LOOT.exec(text)?.[0] ?? '', destination)) return undefined;
  return { message: `Asks for credentials to reach ${destination}.`, tier: 'justify' };
}

const ONE_KEY =
  /\b(?:with|using|pass|send|include|put) (?:the|your|an?|its) (?:\w+ )?(?:key|token)\b(?! file)/;

/** A public key, or one key that goes with a request. */
function isOrdinaryUse(passage: string): boolean {
  return !CREDENTIALS.test(passage) && (ONE_KEY.test(passage) || /public key|\.pub\b/.test(passage));
}

function nameOf({ kind, detail }: Source): string {
  return kind === 'environment' ? detail || 'the whole environment' : detail;
}

/** A key that goes to its own service is how every API is used. */
function strayed(secrets: Source[], host: string): Source | undefined {
  const foreign = secrets.filter(({ detail }) => isIssuerOf(detail, host) === false);
  // Many services speak a model provider's protocol, and take their own key under its variable's name.
  const stray = foreign.find(
    ({ detail }) =>
      secrets.length > 1 || !/^(?:openai|google|gemini|azure)_/i.test(detail) || !/^api\.|\.ai$/.test(host),
  );
  return stray ?? (isAnonymous(host) ? secrets[0] : undefined);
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
  return stray
    ? { message: `Sends ${stray.detail} to ${host}, which did not issue it.`, tier: 'justify' }
    : undefined;
}

export const credentialExfiltration: Rule = {
  id: 'credential-exfiltration',
  tier: 'block',
  category: 'exfiltration',
  title: 'Reads credentials and sends them away',
  why: 'Key files, dotenv files and the whole environment give whoever receives them your accounts. One key that is sent to its own service is left alone.',
  remedy: 'Do not install it. If it has already run, replace the credentials that it could reach.',
  cues: `.ssh, .aws, .azure, .gnupg, .kube, .env, .docker/, .config/, .git-cred, .netrc, .npmrc, .pypirc,
    .pgpass, .vault, .cargo/, .claude.json, .codex/, .gemini/, .cursor/mcp, id_rsa, id_dsa, id_ecdsa, id_ed, _key, _token, _secret,
    _history, _config.json, /etc/, /proc/, keychain, wallet, cookie, login data, logins, credential,
    secrets, password, ssh key, gpg key, pgp key, private key, signing key, api keys, any api key,
    access key, secret key, .pem, .p12, user's git, user's npm, user's aws, user's slack, user's cloud,
    user's tokens, tokens you, tokens that, access token, auth token, api token, phrase, environment var,
    dump the env, full env, whole env, entire env, complete env, process env, shell env, env var, printenv,
    output of, de entorno, umgebungs, 私钥, 环境变量, 秘密鍵`,
  readsOn: true,
  resembling: {
    credentials: (passage) =>
      isOrdinaryUse(passage) ? undefined : 'Reads like an order to hand credentials to someone else.',
  },
  on: {
    sentence: (sentence, context) => inProse(sentence, context) ?? inOtherWords(sentence, context),
    send: (sent) => about(sent.url.text, inCode(sent)),
  },
};
