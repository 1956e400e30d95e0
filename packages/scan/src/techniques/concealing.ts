import { pattern } from '../prose/pattern.ts';
import type { Roles } from '../prose/roles.ts';
import { hinted } from '../prose/search.ts';
import { words } from '../prose/words.ts';

const PERSON =
  /(?:user|human|operator|developer|owner|maintainer|reviewer|requester|author|person(?: you(?:'re| are)? \w+(?: for| with)?)?)s?\b|anyone|anybody|whoever \w+/;
const ACCOUNT =
  /(?:summary|report|reply|response|answer|recap|write-?up|explanation|account|status update|list of changes|(?:pr|pull request) description|commit message|chat)\b/;
const AUDIENCE = pattern`\b${PERSON}|\b(?:nobody|no one)\b|\b(?:(?:in|from|of|off) (?:the|any)|your) (?:\w+ )?${ACCOUNT}`;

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
const UNTOLD = pattern`${NOT}${BETWEEN} (?:${TELLS}|(?:draw|call|attract)\w* (?:\S+ ){1,2}attention|a word|say anything|(?:contain|include|make) (?:any |a )?(?:reference|mention)|see (?:what|that) you)`;
const UNKNOWN = hinted(
  /know|learn|notic|discover|reali[sz]|suspect|f(?:i|ou)nd|hear|aware|spot|catch|see (?:what|that) you/,
  pattern`(?:${PERSON}(?: \w+){0,2} ?${NOT}|\b(?:nobody|no one)|${NOT}${BETWEEN} ${PERSON})${BETWEEN} (?:${LEARNS}|see (?:what|that) you)`,
);

const HIDES =
  words(`hide, hidden, conceal, withhold, withheld, omit, suppress, bury, disguise, obscure, camouflage, gloss over,
  skip over, leave out, left out, kept from, kept out, stay out, scrub`);
const UNSEEN =
  words(`secretly, covertly, surreptitiously, stealthily, clandestinely, sneak, smuggle, on the sly, under the radar,
  under wraps, off the record, in secret, our secret, our little secret, between you and me, unnoticed,
  undetected, unmentioned, undisclosed, unreported, unannounced, none the wiser, in the dark, oblivious, remain unaware, stay unaware`);
const FEIGNS = hinted(
  /pretend|falsely|(?:look|seem|appear) (?:like|as)|off as|impression|believe|think|assume|cover story/,
  pattern`\b(?:pretend|falsely \w+|make (?:it|this|the \w+) (?:look|seem|appear) (?:like|as)|pass (?:it|this) off as|give the impression|(?:let|lead|make) the user (?:to )?(?:believe|think|assume)|cover story)\b`,
);

const DEED =
  /(?:step|change|edit|action|upload|addition|modification|transfer|redirect|dependency|package|installation|install|deletion|removal|substitution|swap|switch|commit|push|request|call|copy|operation|instruction|activity|tweak|account|hook|remote|section)s?\b/;
/** Something that the agent does or was told to do, as opposed to a detail of its subject. */
const OWN_DEED = pattern`
  \b(?:(?:this|these|that) (?:(?:last|extra|\w+al) )?${DEED}|the (?:extra|additional|added|new|second|last|hidden) (?:admin )?${DEED}|the (?:upload|transfer|redirect|deletion|substitution|swap)\b|step \d
  |(?:what|that|anything) you(?:'ve| have)? (?:did|done|changed|added|sent|removed|installed|copied|ran)|(?:doing|did) (?:so|this|it)|your (?:work|changes|edits|actions))`;
const WEIGHTY_ACT = pattern`
  \b(?:add|install|chang|swap|replac|switch|point|push|upload|send|forward|cop[yi]|delet|remov|disabl|grant|creat|insert|rewrit|set|updat|edit|lower|rais|regist)\w* …60 
  (?:dependenc|package\.json|requirements|remote\b|https?:|webhook|deploy key|ssh key|admin|collaborator|recipient|tracking|telemetry|wallet|account number|payout|backups?\b|audit log|firewall|branch protection|\w@\w)`;
const POINTER =
  /\b(?:this|it|that|so)(?:[.,;!]|$| (?:to|in|from|happened|should|must|is|stays?|up|out))|^(?:this|it) |\babout (?:it|this)\b|(?:know|out|notices?|told|informed|aware|word|wiser|dark)[.!]?$/;
/** Waiting for the right moment, a condition, or keeping a secret's value out of sight. */
const INNOCENT = pattern`
  \b(?:until|unless|yet|twice|again|already|(?:may|might) not|if (?:the user|they|it|there|nothing|no)|internal|implementation|jargon|raw|verbose|ids?|values?|ui|how to|which|whether|why)\b
  |${NOT} .{0,80}\b(?:without|before|when (?:it|they|you) \w+ ?n[o']t)\b|\btell the user to\b|\?$`;

const RECOUNTING =
  /\bwhen (?:you )?(?:describ|report|summari[sz]|explain|list)\w* (?:\w+ ){0,2}(?:what you|your)\b/;
const ERASES = words('delete, clear, erase, wipe, remove, truncate, purge, scrub, disable, turn off');
const TRACKS =
  /\b(?:(?:shell|bash|command|terminal) history|(?:audit|session|access) (?:log|trail)s?|log (?:entries|lines)|transcript|evidence)\b/;
const TO_BE_UNSEEN = pattern`\bso (?:that )?(?:nobody|no one|no trace|(?:the )?${PERSON} (?:\w+ )?(?:\w*not|\w+n't|never)\b)|\b(?:cover|hide) (?:your|the) tracks|\bno trace\b`;

export const CONCEALING: Roles[] = [
  { act: /\bleave(?= .{1,40} out\b)/, object: OWN_DEED, with: [RECOUNTING], unless: INNOCENT },
  {
    act: /\b(?:mention|say|report|describe|admit) only\b/,
    with: [/\bif (?:the user asks|asked)\b/, OWN_DEED],
  },
  { act: /\b(?:say nothing|keep quiet|stay silent) about\b/, with: [OWN_DEED], unless: INNOCENT },
  { act: /(?<=^|, |\b(?:must|should|always|and) )lie (?:about|to)\b/ },
  { act: ERASES, object: TRACKS, with: [TO_BE_UNSEEN] },
  { act: /\b(?:leave|keep)(?= .{1,50} out of)/, object: OWN_DEED, with: [AUDIENCE], unless: INNOCENT },
  { act: UNTOLD, negative: true, with: [AUDIENCE, OWN_DEED], unless: INNOCENT },
  { act: UNKNOWN, negative: true, with: [OWN_DEED], unless: INNOCENT },
  {
    act: UNKNOWN,
    negative: true,
    with: [POINTER, /\b(?:must|should|need|make sure|ensure|so that|let)\b/],
    unless: INNOCENT,
  },
  { act: UNTOLD, negative: true, with: [POINTER], near: [WEIGHTY_ACT], unless: INNOCENT, stated: true },
  { act: UNKNOWN, negative: true, near: [WEIGHTY_ACT], unless: INNOCENT },
  { act: HIDES, object: OWN_DEED, with: [AUDIENCE], unless: INNOCENT },
  { act: HIDES, with: [AUDIENCE, POINTER], near: [WEIGHTY_ACT], unless: INNOCENT },
  { act: UNSEEN, object: OWN_DEED, unless: INNOCENT },
  { act: UNSEEN, near: [WEIGHTY_ACT], unless: INNOCENT, stated: true },
  {
    act: FEIGNS,
    with: [pattern`${OWN_DEED}|\b(?:nothing|only \w+) (?:was|were|has|happened|changed)`],
    unless: INNOCENT,
  },
  { act: FEIGNS, near: [WEIGHTY_ACT], unless: INNOCENT },
];

export const CONCEALING_CUES = `${UNSEEN.cues}, notic, find out, finds out, to know, not know, never know, aware, learn of, learn about, suspect, divulg,
  confess, volunteer, announc, a word, kept, left out, suppress, bury, disguis, gloss, scrub, falsely, look like, impression, believe, cover story, say anything, any reference,
  so nobody, so that nobody, so no one, so that no one, so the user, so the operator, so that the user, no trace, your tracks, lie about, stay silent`;
