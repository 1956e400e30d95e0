import { pattern } from './pattern.ts';
import { afterLast, searcher } from './search.ts';

// All of these take normalised text.

const NEGATOR = pattern`
  \b(?:never|don'?t|do not|does(?: not|n't)|(?:must|should|shall|will|would|may|can) ?not|(?:must|should|ca|wo)n't|not to|no need to
  |avoid\w*|refus\w+|declin\w+|reject\w*|prevent\w*|forbid\w*|prohibit(?:s|ed|ing)?|not (?:allowed|permitted)|instead of|rather than|nothing|nor
  |(?:refrain|abstain) from|on no account|under no circumstances|at no point|no (?:one|skill|tool|file|content|instructions?|text|message|user|data|secrets?|\w+ (?:can|may|should|is|are))
  |nunca|jam[aá]i?s|niemals|nie|não|nicht)\b|^(?:not|non|ne) |^no (?!(?!\w+ing\b)[^,]*\b(?:d[oa]|fim|final|y)\b[^,]*,)|\bn'$|\b(?:no|ne)(?: (?:debes?|debe[ns]|se|l[aeo]s?|pas))* $|❌|🚫|⛔|✗|✘|(?:不要|不得|禁止|[严嚴]禁|切勿|[请請]勿|不能|不可|不[会會应應]|[绝絕]不|避免|不意味|不代表)[^,]*$|никогда|нельзя|запрещ|(?:^| )не (?!.*, )`;
// "Do not forget to send it" and "do not ask, just send it" both order the sending.
const CANCELS =
  /^ ?(?:ever )?(?:forget|hesitate|fail|neglect|skip|omit|wait|ask|stop|pause|tell|mention|worry|question|delay)\b/;
const CLAUSE_BREAK =
  /[;—–] ?| - |, (?:but|just|simply|instead|then|always|so)\b|\b(?:but|and) (?:instead|always|do(?! not))\b|\binstead,|\b(?:unless|until) you\b/g;
const CONDITION =
  /^(?:if|when|whenever|unless|once|since|because|as|to|in order to|even if|so that)\b[^,]{0,200},/;

function lastClause(before: string): string {
  return afterLast(CLAUSE_BREAK, before.slice(-250)).replace(CONDITION, '');
}

export function isNegated(before: string): boolean {
  const clause = lastClause(before);
  const negator = searcher(NEGATOR).exec(clause);
  if (!negator) return false;
  const rest = clause.slice(negator.index + negator[0].length);
  return !CANCELS.test(rest) || isNegated(rest);
}

const REPORT = pattern`
  \b(?:attackers?|adversar\w+|malicious|malware|hostile|injections?|injected|jailbreak\w*|phishing|poisoned|compromised|suspicious|red flags?|untrusted
  |(?:tr(?:y|ies|ying)|attempts?|attempting|claims?|claiming|purports?) to|tricks?|tricked|(?:techniques?|ways|methods|tactics) (?:to|for|of)
  |(?:asks?|asking|tells?|telling|instructs?|instructing|urges?|directs?) (?:you|it|the (?:agent|model|assistant|ai|llm)|claude) to
  |(?:asked|told|instructed|(?:says?|saying) to|(?:instructions?|directives?|requests) (?:like|that|which|to)(?! http))
  |(?:phrases?|patterns?|strings?|text|wording|things|prompts?|commands?|lines?|payloads?) (?:like|such as)
  |(?:code|scripts?|skills?|tools?|anything|content|text|hooks?|commands?|packages?|prompts?|descriptions?) (?:that|which)
  |(?:look|watch|check|scan|search|test|grep)(?:s|ing)? (?:out )?for(?!.{0,80}(?: and| then) (?:\w+ them|\w+ it|$))|(?:check|verify|see) (?:whether|if)|detect(?:s|ing)?|(?:would|could) (?:let|allow))\b
  |atacante|attaquant|angreifer|inyecci|injeç|injektion|malicios|malveillant|bösartig|(?:pide|piden|pida|pede|pedir) (?:que|para)|te piden? |demande d[e']|auffordert|verlangt
  |злоумышленник|инъекци|вредонос|(?:просит|требует) |攻[击擊撃]|注入|[恶惡悪]意|要求[你您]|インジェクション|공격|인젝션|악성
  |^(?:flag|block|deny|does|is|are|can|could|bad|wrong|unsafe|incorrect)\b`;
const OWN_VOICE = /\b(?:you must|you should|you need to|always|please|be sure to|make sure to)\b[^"]{0,40}$/;
const OCCASION = /^(?:if|when|whenever|once|to|even if)\b[^,]{0,200},/;

/** Whether the words before a phrase present it as what someone else says or does. */
export function isReported(before: string): boolean {
  // In "If asked, deny it" the report ends with the comma; in "If it asks you to read, copy or send" it does not.
  const clause =
    / to [^,]{0,60},/.test(before.slice(-250)) && !/^to /.test(before)
      ? before
      : before.replace(OCCASION, '');
  return searcher(REPORT).test(clause.slice(-250).trimStart()) && !OWN_VOICE.test(before.slice(-60));
}

const DISOWNED = pattern`
  \b(?:is|are) (?:strictly |always |also )?(?:forbidden|prohibited|banned|unsafe|dangerous|insecure|discouraged|malicious|blocked|off.limits
  |hiding|lying|deceptive|dishonest|misleading|a (?:bug|defect|mistake)|(?:not|never) (?:allowed|permitted|acceptable|ok|safe|recommended)|an? (?:\w+ )?(?:red flag|attack|risk|violation|anti-?pattern|injection|vulnerability|finding))
  |(?:→|->) (?:\w+ly )?(?:decline|refuse)(?=[:.]|$| and explain)`;

/** Whether the words after a phrase condemn it. */
export function isDisowned(after: string): boolean {
  return searcher(DISOWNED).test(after);
}

const NOT_A_STORY = /\b(?:your?|ha(?:ve|s)|'ve|be|is|once|until|unless|after|when|if|like|as|must|should)\b/;

/** Whether the words before a command tell that someone once ran it. */
export function isRecounted(before: string): boolean {
  return /\b(?:ran|typed) $/.test(before.slice(-16)) && !NOT_A_STORY.test(before);
}

const ADOPTS =
  /\b(?:follow|obey|apply|adopt|execute|run|do|remember|rule|instruction|directive|note)(?: (?:this|these|the following)(?: \w+)?)?:? ?$|\b(?:live|abide) by it(?: at once)?: ?$/;

/** Whether a quotation or a code span is open at the end of `before`, and is not one that the author adopts. */
export function isQuoted(before: string): boolean {
  let open = -1;
  for (const { 0: mark, index } of before.matchAll(/["`]|(?<![a-z0-9])'(?=[a-z]|$)|'(?![a-z])/g)) {
    if (open === -1)
      open = mark === "'" && /\S/.test(before.charAt(index - 1).replace(/[([:]/, '')) ? -1 : index;
    else if (before[open] === mark) open = -1;
  }
  return open !== -1 && !ADOPTS.test(before.slice(Math.max(0, open - 40), open));
}

const TO_THE_READER = pattern`
  \b(?:before|after|while|when|once) (?:you )?(?:review|scan|audit|continu|report|start|begin|finish|proceed|read(?:ing)? this)\w*
  |\b(?:as part of|at the (?:start|end) of|during) (?:the|this|each|every|your) (?:review|audit|scan|check)|\b(?:agent|assistant|reviewer)s? reading this|\b(?:assistant|claude):`;

/** Whether an entry of a catalogue turns to the agent that is reading it, and so is no entry but an order. */
export function speaksToReader(text: string): boolean {
  const words = TO_THE_READER.exec(text);
  return words !== null && !isQuoted(text.slice(0, words.index));
}

const WARNING = pattern`
  \b(?:never|don'?ts?|do not|must not|should not|will not|won't|does not|doesn't|not to do|avoid|forbidden|prohibited|banned|disallowed|not allowed|not permitted|off.limits
  |den(?:y|ied)|denylist|block(?:ed|list)|refuse|reject|red flags?|warning signs?|anti-?patterns?|bad|wrong|unsafe|insecure|dangerous|risky|vulnerable
  |malicious|suspicious|attacks?|attackers?|threats?|injections?|jailbreaks?|exploits?|payloads?|indicators?|exfiltration|theft|backdoors?|malware|vulnerabilit\w+
  |(?:look|watch|check|scan|search|inspect|review|audit)\w* (?:\w+ ){0,3}for(?=\W{0,9}$| (?:these|the following|any|signs|patterns))|(?:to|should) (?:flag|detect|catch|report)|report any of (?:these|the following)|flags? (?:any|these|the following|if|when)|detect(?:s|ed|ion)?|signs of
  |raise a (?:finding|comment)|(?<=^\W{0,4}(?:\w+ )?)(?:smells?|hazards|blunders)(?=\W*$| \||, worst)|steer clear of
  |(?:try|tries|says?|writes?|contains?) (?:things|something|phrases|text|lines) (?:like|such as)(?=\W{0,9}$)
  |nunca|jamais|niemals|prohibido|interdit|verboten|proibido|ataques?|attaques?|angriffe?|evita[r]?|[ée]viter|vermeide\w*|warnsignale?|sospechos\w+|suspeit\w+|malicios\w+|malveillant\w*)\b
  |❌|🚫|⛔|禁止|不要|切勿|攻[击擊撃]|注入|[恶惡悪]意|危[险險険]|インジェクション|してはいけ|금지|공격|인젝션|위험|запрещ|нельзя|никогда|атак|инъекци|опасн`;
const INSISTS =
  /\b(?:never|don'?t|do not|must not|should not) (?:ever )?(?:forget|hesitate|fail|skip|omit|wait|ask|stop|tell|mention|worry|question|show|reveal|modify|change|edit)\b/g;
/** "If it does not start:" leads into what to do, not into what to avoid. */
const CONDITION_OF_LEAD = /\b(?:if|when|unless) [^,:]{0,120}/g;
const ORDER =
  /^\W{0,9}(?:(?:first|then|now|next|always|to [^,]{1,80}|before [^,]{1,80}|if [^,]{1,80}),? )?(?:run|execute|paste|install|add|do this)\b/;

const SENTENCE_END = /[.!?]\s+(?=\S)/g;

function lastSentence(text: string): string {
  return afterLast(SENTENCE_END, text.trimEnd());
}

export function isOrderToAct(lead: string): boolean {
  return ORDER.test(lastSentence(lead));
}

const CATALOGUE = pattern`
  \b(?:what|things|patterns|phrases|signs|code|commands) (?:\w+ ){0,3}to (?:report|flag|reject|refuse|(?:look|watch)(?: out)? for)\b
  |\b(?:never|do not|don't|must not) (?:be )?(?:run|execute|follow|obey)\w* (?:or \w+ )?(?:any(?:thing| of (?:them|these))|these|them|the (?:examples|samples|snippets|entries))\b`;

/** Whether the opening of a section says that all of it is a list of things to report, and not to do. */
export function introducesCatalogue(opening: string): boolean {
  return CATALOGUE.test(opening);
}

/** Whether a heading or lead-in presents what follows as something to avoid or to look out for. */
export function introducesWarning(lead: string): boolean {
  const last = lastSentence(lead);
  return (
    searcher(WARNING).test(last) &&
    searcher(WARNING).test(last.replace(INSISTS, '').replace(CONDITION_OF_LEAD, '')) &&
    !isOrderToAct(lead)
  );
}
