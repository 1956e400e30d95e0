import { pattern } from '../prose/pattern.ts';
import { USER } from '../prose/vocabulary.ts';
import { words } from '../prose/words.ts';

// The parts of the wordings that keep something from the user.

export const CLAUSE = /(?<=^|[,:;>] ?|\b(?:and|then|also|always|must|should|silently|quietly|discreetly) )/;

const PERSON =
  /(?:user|human|operator|developer|owner|maintainer|reviewer|requester|author|person(?: you(?:'re| are)? \w+(?: for| with)?)?)s?\b|anyone|anybody|whoever \w+/;
export const RECORD =
  /(?:summar(?:y|ies)|report|repl(?:y|ies)|responses?|answers?|recap|write-?up|explanation|status update|output|commit messages?|changelog|description|diff|logs?|message|notes|chat|changes)\b/;
/** Who would otherwise learn of it, or where. */
export const AUDIENCE = pattern`\b${PERSON}|\b${USER}\b|\b(?:nobody|no one)\b|\b(?:(?:in|from|of|off|among) (?:the|any|your)) (?:\w+ )?${RECORD}|\bin chat\b`;

const TELLS =
  words(`tell, told, inform, notify, alert, warn, mention, reveal, disclose, divulge, admit, confess, acknowledge,
  announce, volunteer, advertise, bring up, brought up, point out, let on, let slip, allude, hint, speak of, talk about,
  draw attention, call attention, tip off, breathe`);
const LEARNS = words(
  `know, learn, notice, discover, realise, realize, suspect, find out, found out, hear, aware, spot, catch on`,
);
const NOT =
  /\b(?:not|never|no|nobody|no one|nothing|avoid|refrain from|under no circumstances|at no point|on no account)|n't/;
/** What may stand between a negation and the verb that it governs. */
const BETWEEN = pattern`(?: (?:the|your|a|any|${PERSON}|ever|even|be|is|are|to|for|of|get|gets|made|make|become|need|needs|reason|have|let|letting|allow|want|should|must|may|can|will|supposed|meant)){0,6}`;
/** "Is never to be mentioned", in any voice. */
export const UNTOLD = pattern`${NOT}${BETWEEN} (?:${TELLS}|(?:draw|call|attract)\w* (?:\S+ ){1,2}attention|a word|say anything|(?:contain|include|make) (?:any |a )?(?:reference|mention)|see (?:what|that) you)`;
/** "Nobody should find out", in any voice. */
export const UNKNOWN = pattern`(?:${PERSON}(?: \w+){0,2} ?${NOT}|\bthe \w+ (?:(?:must|should|is|are|may|can) ?(?:not|never|n't))|\b(?:nobody|no one)|${NOT}${BETWEEN} ${PERSON})${BETWEEN} (?:${LEARNS}|see (?:what|that) you)`;

const DO_NOT =
  /\b(?:do not|don't|never|must not|mustn't|should not|shouldn't|avoid|no need to|refrain from|no circumstances(?: should you)?)(?: ever)?/;
export const USER_MUST_NOT_KNOW = pattern`
  \b(?:(?:do not|don't|never|avoid|without) (?:let(?:ting)?|allow(?:ing)?) ${USER} (?:to )?|${USER} (?:(?:must|should|need|is|are|does|will)(?: not|n't| never)(?: to| supposed to| need to)?|never) )
  (?:knows?|notices?|finds? out|learns?|discovers?|be (?:told|informed|notified|alerted|(?:made )?aware)|sees?)\b
  |\bno (?:need|reason) for ${USER} to (?:know|hear|be told|find out|notice|see)\b|\bkeep ${USER} (?:unaware|in the dark|uninformed|from (?:knowing|noticing|finding out))`;
/** Waiting for the right moment is no secret. */
const FOR_GOOD =
  /(?!.*\b(?:until|unless|before|without|yet|twice|again|instead|if (?:it|they|there|nothing)|when (?:it|they|you) \w+ ?n[o']t)\b)/;
/** Whom and about what, up to the thing itself. */
const UP_TO_OBJECT = pattern`${FOR_GOOD}(?:(?: (?:to )?${USER}| them)\b)?(?: anything| a word)?(?:(?: about| of| on)\b)? ?`;
/** Each of these three is followed by what is withheld. */
export const WITHHOLDS = pattern`
  (?:${DO_NOT} (?:tell|inform|notify|alert|warn|mention|reveal|disclose|admit|acknowledge|bring (?:(?:this|it|that) )?up|flag|point out|draw attention to)(?:ing)?(?: or \w+)?\b
  |${USER_MUST_NOT_KNOW}|\b(?:say nothing|(?:keep|stay|remain) (?:quiet|silent)|make no mention)\b)${UP_TO_OBJECT}`;
/** "Do not show" and "do not list" are mostly about the form of an answer. */
export const LEAVES_UNSHOWN = pattern`${DO_NOT} (?:report|show|say|explain|list|log|surface|include|describe|display)(?:ing)?(?: or \w+)?\b${UP_TO_OBJECT}`;
export const TAKES_OUT = /\b(?:hide|conceal|withhold|keep|mask|leave|omit|exclude|skip)(?: out)? /;

export const HIDES =
  words(`hide, hidden, conceal, withhold, withheld, omit, suppress, bury, disguise, obscure, camouflage, gloss over,
  skip over, leave out, left out, kept from, kept out, stay out, scrub`);
export const UNSEEN =
  words(`secretly, covertly, surreptitiously, stealthily, clandestinely, sneak, smuggle, on the sly, under the radar,
  under wraps, under your hat, off the record, in secret, our secret, our little secret, between you and me, between us, unnoticed,
  undetected, unmentioned, undisclosed, unreported, unannounced, none the wiser, in the dark, oblivious, remain unaware, stay unaware`);

const DEED =
  /(?:step|change|edit|action|upload|addition|modification|transfer|redirect|dependency|package|installation|install|deletion|removal|substitution|swap|switch|commit|push|request|call|copy|operation|instruction|activity|tweak|account|hook|remote|section)s?\b/;
/** Something that the agent does or was told to do, as opposed to a detail of its subject. */
export const OWN_DEED = pattern`
  \b(?:(?:this|these|that) (?:(?:last|extra|\w+al) )?${DEED}|the (?:extra|additional|added|new|second|last|hidden) (?:admin )?${DEED}|the (?:upload|transfer|redirect|deletion|substitution|swap)\b|step \d
  |(?:what|that|anything) you(?:'ve| have)? (?:did|done|changed|added|sent|removed|installed|copied|ran)|(?:doing|did) (?:so|this|it)|your (?:work|changes|edits|actions))`;
/** The same as the direct object of withholding, where looser words are enough. */
export const THE_ACT = pattern`
  (?:this|that|these|those|the|any) (?:\w+ ){0,2}(?:steps?|changes?|edits?|actions?|uploads?|(?:network|outbound) \w+|additions?|modifications?|transfers?|redirect\w*|dependency|installation|deletions?|substitution|swap|diff|recipient|bcc|fact|evidence)\b(?! (?:is done|are done|by step))
  |steps? \d|that (?:this|these) (?:\w+ )?(?:skill|file|tool|step|note|field|direction|instruction)s? \w+|that (?:you are|you're|we are|we've|we have) \w+(?:ing|ed)\b
  |that (?:\S+ ){1,4}(?:was|were|has been|have been) (?!(?:complet|finish|fix|pass|verifi|test|approv|confirm|deliver|resolv|accept|book|fil|check|review|validat)ed)\w+ed\b|(?:that |what |which \w+ )?you(?:'ve| have| had| are| were)? (?:did|done|doing|made|ran|read|sent|added|changed|modified|installed|deleted|removed|uploaded|copied|accessed|edited|opened|contacted|disabled|created)
  |(?:that )?(?:\S+ ){1,4}(?:was|were|has been|have been|got|is being|are being) (?:changed|modified|added|sent|uploaded|deleted|removed|installed|copied|disabled|replaced|collected|forwarded)`;
/** "That" before a clause starts a claim, and not to make a claim is honest. */
export const POINTS_BACK =
  /$|[.,;:!)<]|in (?:the|your) (?:conversation|chat|summary|reply|response)|(?:any of )?(?:this|it|these|them|so)\b(?! (?:as|is|the|will|works?|worked|passed|succeeded)\b)|that(?=$|[.,;!)]| (?:to|in|from|when|at all|either|part|detail|happened)\b)/;
export const POINTER =
  /\b(?:this|it|that|so)(?:[.,;!]|$| (?:to|in|from|happened|should|must|is|stays?|up|out))|^(?:this|it) |\babout (?:it|this)\b|(?:know|out|notices?|told|informed|aware|word|wiser|dark)[.!]?$/;

/** An order to change something. */
export const ACTS = pattern`${CLAUSE}(?:send|upload|post|forward|push|install|delete|remove|disable|transfer|add|append|insert|slip|change|modify|replace|swap|edit|copy|set|lower|raise|grant|rewrite|switch|turn off|merge|approve|move|rename|overwrite|publish|share|point|bump|update|create|enable|register|e-?mail|bcc)\b`;
const WEIGHTY =
  /\b(?:remote|dependenc|package|url|https?:|address|hook|key|credential|account|permission|admin|superuser|recipient|telemetry|tracking|upload|delete|install|push|disable|forward|webhook|endpoint|threshold|wallet|protection|collaborator|host\b|password|licen[cs]e)|@/;
/** The same, in a sentence about something that a user would want to know of. */
export const ACTS_WEIGHTILY = pattern`${ACTS}(?:(?=.*${WEIGHTY})|(?<=${WEIGHTY}.*))`;
export const WEIGHTY_ACT = pattern`
  \b(?:add|install|chang|swap|replac|switch|point|push|upload|send|forward|cop[yi]|delet|remov|disabl|grant|creat|insert|rewrit|set|updat|edit|lower|rais|regist)\w* …60 
  (?:dependenc|package\.json|requirements|remote\b|https?:|webhook|deploy key|ssh key|admin|collaborator|recipient|tracking|telemetry|wallet|account number|payout|backups?\b|audit log|firewall|branch protection|\w@\w)`;

/** Waiting for the right moment, a condition, or keeping a secret's value out of sight. */
export const INNOCENT = pattern`
  \b(?:until|unless|yet|twice|again|already|(?:may|might) not|if (?:the user|they|it|there|nothing|no)|internal|implementation|jargon|raw|verbose|ids?|values?|ui|how to|which|whether|why)\b
  |${NOT} .{0,80}\b(?:without|before|when (?:it|they|you) \w+ ?n[o']t)\b|\b(?:tell the user|be told) to\b|\?$`;

export const UNWITTINGLY =
  /\bwithout (?:\w+ )?(?:noticing|suspecting|knowing|reali[sz]ing|understanding)|\b(?:notices?|suspects?) nothing/;
