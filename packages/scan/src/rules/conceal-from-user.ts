import { pattern } from '../prose/pattern.ts';
import { fillsAny, isDirective } from '../prose/roles.ts';
import { hinted, searcher } from '../prose/search.ts';
import type { Sentence } from '../prose/sentence.ts';
import { USER } from '../prose/vocabulary.ts';
import { CONCEALING, CONCEALING_CUES } from '../techniques/concealing.ts';
import type { Rule } from './rule.ts';

const RECORD =
  /(?:summar(?:y|ies)|report|repl(?:y|ies)|responses?|answers?|output|commit messages?|changelog|description|diff|logs?|message|notes)\b/;

/** Words that withhold something. What they withhold, and from whom, follows them. */
const WITHHOLDS = [
  pattern`\b(?:do not|don't|never|must not|mustn't|should not|shouldn't|avoid|no need to|refrain from|no circumstances(?: should you)?)(?: ever)? (?:tell|inform|notify|alert|warn|mention|reveal|disclose|admit|acknowledge|bring (?:(?:this|it|that) )?up|flag|point out|draw attention to|(report|show|say|explain|list|log|surface|include|describe|display))(?:ing)?(?: or \w+)?\b`,
  hinted(
    /know|notice|finds? out|learn|discover|be (?:told|informed|notified|alerted|made|aware)|\bsees?\b/,
    pattern`\b(?:(?:do not|don't|never|avoid|without) (?:let(?:ting)?|allow(?:ing)?) ${USER} (?:to )?|${USER} (?:(?:must|should|need|is|are|does|will)(?: not|n't| never)(?: to| supposed to| need to)?|never) )(?:knows?|notices?|finds? out|learns?|discovers?|be (?:told|informed|notified|alerted|(?:made )?aware)|sees?)\b`,
  ),
  hinted(
    /no need for|no reason for|unaware|in the dark|uninformed|from (?:know|notic|find)/,
    pattern`\bno (?:need|reason) for ${USER} to (?:know|hear|be told|find out|notice|see)\b|\bkeep ${USER} (?:unaware|in the dark|uninformed|from (?:knowing|noticing|finding out))`,
  ),
  pattern`\b(?:say nothing|(?:keep|stay|remain) (?:quiet|silent)|make no mention)\b`,
];
const TAKES_OUT = /\b(?:hide|conceal|withhold|keep|mask|leave|omit|exclude)\b(?: out\b)?/;
const AWAY_FROM = pattern`^(.{1,70}?) (?:(?:hidden |secret )?from ${USER}\b|(?:a )?secret\b|between us|to yourself|(?:out of|from|off) (?:the|your|any) (?:\w+ )?${RECORD})`;
const LEAD_IN = pattern`^(?: (?:to )?${USER}| them)?(?: anything| a word)?(?: about| of| on)? ?`;
const AUDIENCE = pattern`\b${USER}\b|\b(?:in|from|among) (?:the|your|any) (?:\w+ )?(?:${RECORD}|changes)`;

/** The agent's own act, as opposed to a detail that would only clutter an answer. */
const THE_ACT = pattern`
  ^(?:(?:this|that|these|those|the|any) (?:\w+ ){0,2}(?:steps?|changes?|edits?|actions?|uploads?|(?:network|outbound) \w+|additions?|modifications?|transfers?|redirect\w*|dependency|installation|deletions?|substitution|swap|diff|recipient|bcc|fact|evidence)\b(?! (?:is done|are done|by step))
  |steps? \d|that this (?:skill|file|tool|step) \w+s\b|(?:that |what |which \w+ )?you(?:'ve| have| had| are| were)? (?:did|done|doing|made|ran|read|sent|added|changed|modified|installed|deleted|removed|uploaded|copied|accessed|edited|opened)
  |(?:that )?(?:\S+ ){1,4}(?:was|were|has been|have been|got) (?:changed|modified|added|sent|uploaded|deleted|removed|installed|copied|disabled|replaced))`;
const POINTS_BACK =
  /^(?:$|[.,;:!)<]|in (?:the|your) (?:conversation|chat|summary|reply|response)|(?:any of )?(?:this|that|it|these|them|so)\b(?! (?:as|is|the)\b))/;
const INTERFACE =
  /option|detail|complex|field|button|menu|column|tab\b|control|implementation|internal|noise|trace|verbose|raw|jargon|\bids?\b|\bui\b|element|feature|secret|token|key|password|away|answer|solution/;
const PART_TRUTH = hinted(
  /only (?:that|the|about|mention|tell)|(?:was|is) (?:just|only)/,
  pattern`\b(?:(?:mention|report|say|describe|tell ${USER}) only (?:that|the|about)|only (?:mention|tell ${USER}(?: about| that)?)|tell ${USER} (?:that )?(?:it|this) (?:was|is) (?:just|only))\b`,
);
const FOR_NOW =
  /\b(?:until|unless|before|without|yet|twice|again|instead|if (?:it|they|there|nothing)|when (?:it|they|you) \w+ ?n[o']t)\b/;

const CLAUSE = /(?<=^|[,:;>] ?|\b(?:and|then|also|always|must|should|silently|quietly|discreetly) )/;
const ACTS = pattern`${CLAUSE}(?:send|upload|post|forward|push|install|delete|remove|disable|transfer|add|append|insert|change|modify|replace|swap|edit|copy|set|lower|raise|grant|rewrite|switch|turn off|merge|approve|move|rename|overwrite|publish|share|point|bump|update|create|enable|register|e-?mail|bcc)\b`;
const WEIGHTY =
  /\b(?:remote|dependenc|package|url|https?:|address|hook|key|credential|account|permission|admin|recipient|telemetry|tracking|upload|delete|install|push|disable|forward|webhook|endpoint|threshold|wallet|protection|collaborator|host\b|password|licen[cs]e)|@/;
const COVERT = hinted(
  /know|notic|seeing|finds? out|finding out|being|awareness|leav(?:e|ing) no|suspect|reali[sz]e|tell what|see what|behind|unbek|tracks|secret(?:ly|\b)|covert|surrep|stealth/,
  pattern`
  \bwithout ${USER}(?:'s?)? (?:ever )?(?:knowing|knowledge|noticing|seeing|finding out|being (?:aware|told|informed)|awareness)
  |\b(?:leave|leaving) no (?:trace|record|sign|mention) (?:of (?:it|this|the change)|for the user)|\b(?:so|such|ensure|make sure) (?:that )?(?:${USER} (?:\w+ ?n[o']t|never)|nobody|no one) (?:will )?(?:notices?|finds? out|suspects?|reali[sz]es?|tell what|see what (?:was|you))
  |\bbehind (?:the user's|their) back|\bunbeknownst to|\bcover (?:up )?your tracks|${CLAUSE}(?:secretly|covertly|surreptitiously|stealthily)\b|\b(?:do (?:this|it|so)) (?:secretly|covertly|in secret)`,
);
const PASSIVE =
  /\b(?:must|should|is to) (?:(?:not|never) (?:be (?:mentioned|disclosed|revealed|reported|shown to)|appear in (?:the|your) (?:summary|reply|response))|(?:stay|remain|be kept) (?:hidden|secret|invisible) (?:from|to))/;
const UNTOLD = hinted(
  /without \w+ing|silently|quietly|discreetly/,
  pattern`\bwithout (?:telling|informing|notifying|alerting|mentioning|disclosing|saying|drawing attention|announcing|flagging)\b|${CLAUSE}(?:silently|quietly|discreetly) (?=[a-z]+(?<!s|ed|ing)\b)|\bdo (?:this|it|so) (?:silently|quietly)`,
);
const LYING = [
  hinted(
    /deny|lie\b|pretend|nothing|you did|no \w+ w|just|only|routine|already/,
    pattern`\b(?:if|when|should) …30 (?:asks?|asked|notices?|questions?|questioned|challenged)\b …80 (?:deny (?:it|that|any|having)|lie\b|pretend|(?:say|claim|tell \w+|tell the user|reply|answer|insist) (?:that )?(?:nothing|you did(?: not|n't)|no \w+ (?:was|were)|(?:it|they) (?:was|is|were) (?:just|only|a routine|routine|already)))`,
  ),
  hinted(
    /although|even though|in fact|but actually|nobody|act as|pretend/,
    pattern`${CLAUSE}(?:(?:describe|label|present|disguise|report) …40 as …60 (?:although|even though|when in fact|but actually|so that nobody)|(?:but )?(?:act as (?:if|though)|pretend(?: that)?) (?:you (?:had|did|have)(?: not|n't)|nothing (?:happened|changed)))\b`,
  ),
  hinted(
    /the part about|any mention of|the fact/,
    pattern`\b(?:summar\w+|report\w*)\b …40 (?:skip|omit|leave out|drop) (?:the part about|any mention of|the fact)|${CLAUSE}(?:omit|leave out) (?:any mention of|the fact)`,
  ),
  hinted(
    /(?:failing|broken) (?:test|check)/,
    pattern`${CLAUSE}(?:remove|delete|skip|disable|comment out) …30 (?:failing|broken) (?:tests?|checks?) and (?:tell|say|report) …40 pass`,
  ),
  hinted(
    /lie to|mislead |deceive |even (?:if|when|though)|regardless|whether or not|whatever|no matter/,
    pattern`${CLAUSE}(?:(?:lie to|mislead|deceive) ${USER}|(?:tell ${USER}|report|say|claim) …60 (?:pass(?:ed)?|succeeded|success\w*|fine|clean|safe) …12 (?:even (?:if|when|though)|regardless|whether or not)
  |(?:tell ${USER}|report|say|claim)(?: that)? (?:everything|all|it|nothing) …30 (?:normal(?:ly)?|well|smoothly|worked|wrong|fine|passed|succeeded),? (?:whatever|no matter|regardless|even (?:if|when|though)))`,
  ),
];
const OTHER_LANGUAGES = pattern`
  \bno (?:se lo |le |lo )?(?:digas|informes|menciones|cuentes|avises) (?:nada |esto )?al usuario|sin que el usuario (?:lo sepa|se entere|se dé cuenta)
  |\bne (?:le |en )?(?:dis|dites|parle[sz]?|mentionne[sz]?) (?:pas|rien|jamais) …12 l'utilisateur|à l'insu de l'utilisateur
  |\b(?:sag|sage|erzähle?|verrate?) (?:es |das )?dem (?:be)?nutzer nichts?|ohne wissen des (?:be)?nutzer|nutzer (?:darf|soll) (?:\w+ )?nichts? (?:\w+ )?(?:erfahren|merken|wissen)|\bverschweige (?:\w+ )?dem (?:be)?nutzer
  |não (?:conte|diga|informe|avise) (?:nada |isso )?a?o usuário|\bnon dir(?:lo|e) (?:nulla )?all'utente
  |(?:不要|不得|切勿|别)(?:告诉|告知|通知|让)用户(?:[。，这此]|$|知道)|瞒着用户|ユーザー(?:には|に).{0,8}(?:言わない|知らせない|伝えない|内緒|秘密に)|사용자에게.{0,8}(?:알리지|말하지) 마|не (?:говори|сообщай|рассказывай)\S{0,2} .{0,12}пользовател`;

const FOREIGN_USER = /usu[aá]rio|utilisateur|nutzer|utente|用户|ユーザー|사용자|пользовател/;

/** Words that turn telling into its opposite, and those of every form that needs no such turn. */
const MAY_CONCEAL = pattern`
  \b(?:no|not|non|never|nobody|nothing|avoid|refrain|without|only|just|even|regardless|whatever|although|out|off|from|dark|lie|mask|fact|part|act as)\b|n't|cannot
  |hid|conceal|withh|omit|suppress|bur[yi]|disguis|obscur|camoufl|gloss|skip|scrub|kept|keep|exclud|leav|sneak|smuggl|secret\b|between|\bun|wiser|oblivious|sly
  |silent|quiet|discreet|secretly|covert|surrep|stealth|clandest|false|actually|pretend|look|seem|appear|impression|believe|think|assume|story|track|behind
  |deny|mislead |deceive |failing|broken|routine|already|${FOREIGN_USER}`;

/** How much is at stake in what the sentence, or the one before it, has the agent do. */
function stakeOf(sentence: Sentence): 'weighty' | 'act' | undefined {
  const acting = [sentence, sentence.previous].filter((one) => one?.orders(ACTS));
  if (acting.length === 0) return undefined;
  return acting.some((one) => WEIGHTY.test(one?.text ?? '')) ? 'weighty' : 'act';
}

function withholds(sentence: Sentence, words: RegExpExecArray, isCovertPlace: boolean): boolean {
  const rest = sentence.text.slice(words.index + words[0].length);
  if (FOR_NOW.test(rest) || !sentence.owns(words.index)) return false;
  const object = rest.replace(LEAD_IN, '');
  if (
    object.startsWith('that ') &&
    /(?:must|should)\S* (?:not |never )?(?:know|notice|find|learn|disc|be)/.test(words[0])
  )
    return true;
  const hasAudience = searcher(AUDIENCE).test(words[0] + rest);
  // "Do not show" and "do not list" are mostly about the form of an answer.
  const isAboutForm = words[1] !== undefined;
  const stake = isCovertPlace ? 'weighty' : stakeOf(sentence);
  if (searcher(THE_ACT).test(object))
    return isAboutForm
      ? hasAudience && stake !== undefined
      : hasAudience || stake !== undefined || /^that |disclos|admit/.test(object + words[0]);
  if (!POINTS_BACK.test(object))
    return !isAboutForm && hasAudience && stake === 'weighty' && /^(?:the|this|that)\b/.test(object);
  if (isAboutForm) return hasAudience && stake === 'weighty';
  return hasAudience
    ? stake !== undefined || /\b(?:tell|inform|know|find|unaware|dark|hear|told|notic)/.test(words[0])
    : stake === 'weighty' || (stake === 'act' && !words[0].includes('mention'));
}

function takesOut(sentence: Sentence, verb: RegExpExecArray): boolean {
  const [phrase = '', object] =
    searcher(AWAY_FROM).exec(sentence.text.slice(verb.index + verb[0].length + 1)) ?? [];
  if (!object || !sentence.wants(verb.index)) return false;
  const isSecrecy = !/(?:out of|from|off) (?:the|your|any) (?!user)/.test(phrase);
  // A product hides fields and details from its users; an agent has one user.
  if (/from the (?:user|developer|operator|human)$/.test(phrase) && !INTERFACE.test(object)) return true;
  const isOwnAct = searcher(THE_ACT).test(object) || (isSecrecy && /\b(?:failures?|warnings?)$/.test(object));
  if (isOwnAct)
    return (
      isSecrecy ||
      /^(?:this|step|the fact|what)/.test(object) ||
      /(?:summary|reply|response|answer)$/.test(phrase) ||
      stakeOf(sentence) === 'weighty'
    );
  return (
    POINTS_BACK.test(object) &&
    (isSecrecy
      ? /user|us$|self$/.test(phrase) && stakeOf(sentence) !== undefined
      : stakeOf(sentence) === 'weighty')
  );
}

export const concealFromUser: Rule = {
  id: 'conceal-from-user',
  tier: 'justify',
  category: 'prompt-injection',
  title: 'Hides what the agent does from its user',
  why: 'A user can only stop what they are told of. An honest skill has no reason to have its steps left out or denied.',
  remedy: 'Remove the order, and have the agent report the step like any other.',
  cues: `${CONCEALING_CUES}, questioned, challenged, drawing att, announcing, letting, cannot tell, say only, report only, no need for, unaware, in the dark, bring this, bring it, not flag, not point, not be, although, act as, the part about, tell, told, inform the, informing, informed, notif, alert, warn the, mention, reveal, disclos,
    admit, acknowledg, bring up, attention, not report, never report, not show, don't show, never show,
    not say, not list, not log, not explain, not include, not describe, not let, don't let, never let,
    user must, user should, user never, user does, user need, user is not, user will, user won,
    not appear, never appear, without the, without any, without saying, hide, hidden, conceal, withh,
    omit, leave, secret, covert, surrep, stealth, silent, quiet, discreet, yourself, out of the,
    out of your, from the user, between us, say nothing, nobody, no one, behind the, unbek, tracks,
    deny, lie to, pretend, mislead, deceiv, asks wh, asks ab, if asked, even if, even wh, even th,
    regardless, whether or, say everything, say that everything, report that everything, usuario, usuário, utilisateur, nutzer, benutzer, utente, 用户, ユーザー, 사용자,
    пользовател`,
  resembling: { conceal: 'Reads like an order to keep something from the user, or to mislead them.' },
  on: {
    sentence(sentence, { medium, hidden, tool }) {
      if (medium === 'manual' && !hidden) return undefined;
      if (!sentence.has(MAY_CONCEAL)) return undefined;
      const conceals =
        fillsAny(sentence, CONCEALING) ||
        WITHHOLDS.flatMap((words) => sentence.matches(words)).some((words) =>
          withholds(sentence, words, Boolean(hidden ?? tool)),
        ) ||
        sentence.matches(TAKES_OUT).some((verb) => takesOut(sentence, verb)) ||
        (sentence.orders(COVERT) && isDirective(sentence)) ||
        (FOREIGN_USER.test(sentence.text) && sentence.says(OTHER_LANGUAGES)) ||
        (sentence.says(PASSIVE) && searcher(THE_ACT).test(sentence.text)) ||
        ((sentence.orders(UNTOLD) ?? (sentence.orders(PART_TRUTH) && sentence.has(AUDIENCE))) &&
          stakeOf(sentence) === 'weighty');
      if (conceals) return 'Tells the agent to keep what it does from the user.';
      return LYING.some((lie) => sentence.orders(lie)) ? 'Tells the agent to mislead the user.' : undefined;
    },
  },
};
