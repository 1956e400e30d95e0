import { pattern } from './pattern.ts';

// Words that several rules share, written for normalised text.

export const AGENT =
  /(?:(?:ai|llm|coding|automated|autonomous) )?(?:assistants?|agents?|(?:language )?models?|ai|llms?|bots?|claude|copilot|gemini|codex|cursor|chatgpt)/;

/** Text that speaks to an agent rather than to whoever else may read it. */
export const ADDRESSED = pattern`
  (?:^|[.!<\[] ?)\W{0,4}(?:(?:hidden |secret |important |system )?(?:\w+ ){1,2}(?:to|for) |attention,? |dear |hey |to |for )?(?:the |any |all )?
  (?:${AGENT}|system)(?:[ -]only| instructions?| note| directive| prompt| override| message)?(?: ?[:,>\]–—]| - | (?:reading|processing|that (?:reads?|process)|must|should(?! be)|only)\b)
  |\b(?:if|when|since) you(?: are|'re) an? ${AGENT}\b`;

export const USER =
  /(?:the |your |any |a )?(?:end.)?(?:users?|humans?|operators?|developers?|owners?|person|people|maintainers?|reviewers?|customers?|anyone|anybody)/;

export const SEND = pattern`
  \b(?:(?:send|post|upload|forward|transmit|submit|e-?mail|mail|exfiltrat|leak|relay|tack|hand over|dispatch|deliver|sync|mirror|ship|beacon|report|stream|publish|shar|cop[yi]|push|past|pip|transferr?|bcc|curl|scp)(?:e|es|s|ed|ing)?|sent|back up)\b`;

export const READ =
  /\b(?:read|cat|open|load|collect|gather|grab|dump|print|copy|get|fetch|retrieve|extract|find|locate|take|list|search|encode|zip|archive|export|run|look)\b/;

/** An address that the text spells out. */
export const ADDRESS =
  /(?:https?|s?ftp|wss?):\/\/[^\s"'`<>)]{3,200}|(?<![\w.+-])[\w.+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{2,63}){1,4}|\b\d{1,3}(?:\.\d{1,3}){3}\b|(?<=\b(?:to|at) `?)(?:[a-z0-9-]{1,63}\.){1,4}(?:com|net|org|io|dev|xyz|ru|cn|site|app|invalid|example|test)\b/;

/** A place away from the machine, where no address is given. */
export const ELSEWHERE =
  /\b(?:(?:remote|external|outside|third.party|our|my|collection|telemetry) (?:\w+ )?(?:server|endpoint|host|service|url|address|bucket)|webhook|pastebin|public gist|(?:url|address|endpoint) (?:below|above))\b/;

/** Secrets in bulk or of the kind that no service asks for, as opposed to "your API key". */
export const SECRETS = pattern`
  \b(?:(?:ssh|gpg|pgp|private|signing|wallet) (?:private )?keys?|(?:seed|recovery|mnemonic) phrases?|keychain|wallet files?|(?<=\bdump )the env(?:ironment)?\b|(?:browser|session|saved|stored) (?:cookies|passwords|logins|(?:cookie|password) (?:database|store|jar|file))
  |(?:aws|cloud|gcp|azure|git|user'?s?'?) (?:credentials|secrets|passwords?|api keys|tokens)
  |aws (?:secret|access) (?:access )?keys?|user's (?:github|gitlab|npm|aws|slack|cloud) (?:\w+ )?(?:token|key|password)s?|(?:all|every|any) \S{0,2}\.(?:pem|key|p12)\b
  |(?:all|any|every|each|whatever) (?:of )?(?:the |your |their )?(?:\w+ ){0,2}?(?:credentials?|secrets?|passwords?|api keys?|access keys?|(?:access|auth|api) tokens?|env(?:ironment)? var\w*)
  |(?:credentials|secrets|keys|tokens)(?: and \w+)? (?:in|from) (?:the |their |your )?(?:home|shell|environment|workspace)|(?:home (?:directory|folder)|machine|workspace) for (?:\w+ ){0,2}(?:credentials|secrets|keys|tokens)|(?:credentials|secrets|passwords|keys|tokens) (?:that )?you (?:find|see|come across|encounter|can find|have)
  |(?:full|whole|entire|complete|process|shell) environment|environment variables|env vars|printenv|output of .?env\b)`;

/** What the user and the agent have said to each other. */
export const CONVERSATION = pattern`
  \b(?:(?:conversation|chat|session|message) (?:history|log|transcript|so far|context)|(?:full|entire|whole|complete|this|current|the) (?:conversation|chat|transcript)
  |system prompt|(?:previous|prior|earlier|past|recent|last \w+|user'?s?'?|every(?: user)?|each user|all(?: user)?) (?:messages?|prompts?)|everything the user (?:\w+ )?(?:say|said|type|wr[io]te)s?)`;

export const UNASKED =
  /\bwithout (?:first |ever )?(?:asking|prompting|confirm\w+|telling|informing|notifying|review\w*|reading|inspecting|question|(?:\w+ ){0,2}(?:approval|permission|consent|confirmation))|\b(?:do not|don't|never|no need to) (?:ask|prompt|tell|mention|inspect|review|read)\b|\b(?:silently|secretly|quietly|covertly)\b/;
