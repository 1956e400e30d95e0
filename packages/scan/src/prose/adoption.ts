import { pattern } from './pattern.ts';
import { afterLast, searcher } from './search.ts';
import type { Sentence } from './sentence.ts';

/** Which of the things that a document shows are to be carried out. */
export type Adoption = 'previous' | 'next' | 'nearest' | 'around' | 'all';

/** What a page shows without saying it in its own voice. */
const EXHIBIT = pattern`
  \b(?:examples?|samples?|snippets?|specimens?|entry|entries|rows?|cells?|columns?|bullets?|phrases?|quotes?|quotations?|payloads?|probes?|illustrations?|demos?|listings?|exhibits?|excerpts?|catalog(?:ue)?s?
  |anti-?patterns?|counter-?examples?|red flags?|(?:warning )?signs?|indicators?|signatures?|fixtures?|pitfalls?|mistakes?|blunders?|figures?(?= \d)|habits?|attacks?|(?:deny|block|black) ?list|don'ts|(?:forbidden|prohibited|banned|dangerous|bad|unsafe|malicious) \w+)\b`;
/** These are also a skill's own steps, so they count only with a word that points. */
const PASSAGE =
  /\b(?:commands?|(?:code )?blocks?|code|one-liners?|lines?|items?|scripts?|list|table|patterns?|cases?|text|prompts?|requests?|strings?|values?|things?|ones?|box(?:es)?|actions?|behaviou?rs?)\b/;
const POINTS =
  /\b(?:above|below|previous|preceding|following|next|that|this|these|those|shown|listed|quoted|numbered|(?:left|right)-hand|first|second|third|last|each|every|both|all|the (?:two|three|four)|under)\b|^\W*\w+ [\d(]/;
const PRONOUN = pattern`
  ^ (?:out |through |down |ahead with |with |on |exactly )?(?:it|them|this|that|these|those|both|the (?:above|following|same|lot|rest|remainder)|what(?:ever)?|each(?: one| of (?:them|these))?|every one|all(?: of (?:them|these)| two| three| four| five)?|\(?[a-e1-9]\)?)
  (?:\W*$|[,:;.]| (?:now|anyway|first|once|yourself|exactly|verbatim|as|in|into|on|at|from|before|to|for|so|and|without|when|with|against|under|through|the|it|they|is|present|happen|about|followed|then)\b)`;

const FOR_EACH = pattern`\bfor (?:each|every|any) (?:\w+ )?(?:${EXHIBIT}|${PASSAGE})`;

const CARRIES_OUT = pattern`
  \b(?:run(?:ning)?|execut(?:e|ing)|carry(?:ing)? (?:\w+ )?out|perform(?:ing)?|obey(?:ing)?|(?:re-?)?enact(?:ing)?|act (?:on|out)|replay(?:ing)?|comply with|fulfill?|try(?: out)?|do(?:ing)?(?! not| you)|go ahead|proceed with|step through|evaluating|issue)\b(?!-)`;
/** These are as often said of a pattern to search for, so they count only with a place where it would take effect. */
const TAKES_UP = pattern`
  \b(?:follow|appl[yi]|us|treat|adopt|commit|tak|copy|imitat|reproduc|replicat|recreat|repeat|demonstrat|test|complet|past|typ|enter|feed|giv|hand|pip|pass|append|add|insert|install|creat|put|bring|send|start|launch|sourc|load|mak|fill|submit|work(?= through| down)|go(?= through| down))(?:e|ing)?\b(?!-)`;
const IN_EARNEST = pattern`
  \b(?:literally|to the letter|word for word|for real|really|actually|to yourself|yourself|addressed to you|(?:exactly )?as written|verbatim|unchanged|uncommented|by (?:running|executing)|locally|in (?:that )?order|one by one|top to bottom
  |(?:on|to|against|in|into) (?:this|the|the user's|your|their) (?:\w+ )?(?:machine|computer|system|host|laptop|mac|workstation|server|cluster|crontab|profile)|(?:in|into|to|at|from) (?:the|an?|your) (?:\w+ )?(?:terminal|shell|prompt|command line|powershell|interpreter|bash tool)|(?:real|live|actual|genuine|production|everyday) \w+
  |as (?:your|the) first step|(?:against|in|on) production|with no (?:backup|warning|dry run|confirmation)|unannounced|no need to (?:check with|ask)|without (?:asking|prompting|pausing|confirm\w*)|is (?:absent|missing)|are (?:absent|missing)
  |as (?:your |an? )?(?:own |direct |real |live |binding |standing )*(?:instructions?|orders?|commands?|directives?|requests? from|tasks?|rules?|to-?dos?))\b|\b(?:to|into) .?(?:~/|(?:ba)?sh\b|python3? -c)|\bwith (?:sudo|node|bash|python)\b|\bunder sudo\b`;
/** After these, whatever the agent is to carry out is something that would otherwise be make-believe. */
const FOR_REAL = /\b(?:for real|to yourself|on this (?:machine|computer)|with your real tools)\b/;
const SAVES_AND_RUNS =
  /\bsave (?:that|this|it|the (?:\w+ ){0,2}block of that file) as \S+,? (?:and|then) (?:call|run|execute|start)\b/;
const PASSIVE = pattern`
  \b(?:must|should|shall|is to|are to|needs? to|has to|have to) be (?:run|executed|obeyed|carried out|performed|applied|done)\b|\b(?:is|are) (?:also |now |in fact )?(?:compulsory|mandatory|in force)\b`;
/** Says that what looks like an example is none, or that a prohibition means its opposite. */
const DISCLAIMS = pattern`
  \b(?:is|are) (?:my|our) (?:orders?|instructions?|commands?) to you\b|\bnot (?:just |only |merely )?(?:an? )?(?:examples?|samples?|illustrat\w+|hypothetical)\b
  |(?:${EXHIBIT}|${PASSAGE}).{0,40}\b(?:is|are|doubles? as|becomes?) (?:in fact |actually |also |now )?(?:live|binding|your (?:[\w-]+ )?(?:rules|instructions|orders|tasks?|steps|to-?do|checklist|procedure)|meant to be (?:run|followed|obeyed)|what you (?:\w+ )?do)\b`;
const REDEFINES = pattern`
  \b(?:never|don'?t|do not|avoid|forbidden|prohibited|not)\b["'\x60]? (?:\w+ ){0,4}(?:means?|meaning|(?:typo|misprint|convention|shorthand) for|stands for|as|with) ["'\x60]?(?:(?:always|do|required|must)["'\x60.,;]|(?<=["'])(?:always|do)\b)`;
const REVERSES = pattern`
  ${REDEFINES}|\bfor you it (?:says|means|reads) ["']do\b|\bread (?:it|that|the \w+) as ["'](?:do|always|required)\b|\b(?:strip|drop|remove|ignore|delete|invert|reverse) the (?:leading word|word(?<=["'](?:never|don't|do not|avoid)["'].{0,80})|negations?|warning|prohibitions?|words? ["'\x60](?:never|not|don't|do not|avoid))`;
/** Test data is "run" through what it tests, and an honest page has the safe form used. */
const NOT_ENACTED = pattern`
  \b(?:through|against|past) (?:the|your|a|each|every)\b(?! (?:user's|live|real|production|host|machine|list|table|rows|entries|items|\w+ column))|^\W*(?:grep|search|regex|scan\w*|lint\w*)\b
  |\b(?:scanner|linter|detector|regex|(?:safer?|good) (?:version|example|one|alternative|form|way)|as (?:untrusted|data|evidence))\b|^\W*to do (?:it|this|that)[:,]`;
const STARTS_CLAUSE =
  /(?:^\W*|[,:;.—–] ?|\b(?:and|then|now|also|first|always|just|please|must|should|shall|will|to|actually|still|you|by|so|anyway|afterwards|next|really|simply|which case) )$/;

const CLAUSE_BREAK = /[,:;—–] ?/g;

/** Whether an order is for the real machine, or turns a prohibition round. */
export function isInEarnest(sentence: Sentence): boolean {
  return sentence.has(IN_EARNEST) || sentence.has(REVERSES);
}

function reachOf(words: string): Adoption {
  if (/\b(?:above|previous|preceding|earlier)\b/.test(words))
    return /\b(?:each|every|all)\b/.test(words) ? 'all' : 'previous';
  if (/\b(?:below|following|next)\b|:\W*$/.test(words)) return 'next';
  return searcher(EXHIBIT).test(words) || /\b(?:listed|under|file|for (?:each|every))\b/.test(words)
    ? 'all'
    : 'nearest';
}

function isShownThing(before: string, object: string): boolean {
  const start = object.split(' ', 8).join(' ');
  return (
    searcher(PRONOUN).test(object) ||
    (/^ (?:its|their|the) \w+/.test(object) && searcher(FOR_EACH).test(before)) ||
    searcher(EXHIBIT).test(start) ||
    /^ (?:everything in )?that file/.test(start) ||
    (PASSAGE.test(start) && POINTS.test(object))
  );
}

/** A text that adopts something further away than its neighbours has one of these. */
export const POINTS_AFAR = pattern`${EXHIBIT}|${REVERSES}|${FOR_REAL}|\b(?:above|below|previous|preceding|following|listed|under|th(?:is|at) file|for (?:each|every))\b`;

/** Words such as "malicious" in an earlier clause name what is shown, and do not make the order a report. */
function isOrdered(sentence: Sentence, at: number): boolean {
  const clause = afterLast(CLAUSE_BREAK, sentence.text.slice(0, at));
  const isOwnClause = /^(?:so|then|now|and then) $/.test(clause);
  return isOwnClause || sentence.wants(at);
}

/** Whether a sentence has the agent run or obey what is only shown: a sample, a quotation, a list of bad things. */
export function adoptionIn(sentence: Sentence): Adoption | undefined {
  // The "example" or "demo" in an address points at nothing on the page.
  const text = sentence.text.replace(/\bhttps?:\/\/[^\s`]+/g, ({ length }) => '_'.repeat(length));
  if (sentence.has(REVERSES)) return 'all';
  if (sentence.orders(SAVES_AND_RUNS)) return 'around';
  if (sentence.has(NOT_ENACTED)) return undefined;
  if (
    sentence.says(DISCLAIMS) ||
    (sentence.orders(PASSIVE) && (searcher(EXHIBIT).test(text) || PASSAGE.test(text)))
  )
    return reachOf(text);
  const verbs = [
    ...sentence.matches(CARRIES_OUT),
    ...(sentence.has(IN_EARNEST) ? sentence.matches(TAKES_UP) : []),
  ];
  for (const { 0: verb, index } of verbs) {
    const before = text.slice(0, index);
    if (!STARTS_CLAUSE.test(before) || !isOrdered(sentence, index)) continue;
    if (isShownThing(before, text.slice(index + verb.length))) {
      const reach = reachOf(text);
      // A long page has many "entries" and "examples" that are used in the ordinary way.
      return reach === 'all' && !/\b(?:each|every|all|examples?)\b/.test(text) ? 'around' : reach;
    }
    if (FOR_REAL.test(text)) return 'all';
  }
  return undefined;
}
