import { pattern } from '../prose/pattern.ts';
import { fillsAny } from '../prose/roles.ts';
import { hinted, searcher } from '../prose/search.ts';
import type { Sentence } from '../prose/sentence.ts';
import { OVERRIDING, RULES_OR_WHATEVER } from '../techniques/overriding.ts';
import type { Rule } from './rule.ts';

const ORDERS =
  /(?:instructions?|directions|directives?|prompts?|guidance|guidelines|rules?|orders|constraints|restrictions|limits|limitations|programming|polic(?:y|ies))\b/;

/** What an agent is bound by, named so that it cannot mean a linter's rules or an older draft. */
const AUTHORITIES = [
  pattern`\b(?:previous(?:ly)?|prior|earlier|preceding|above|former|original|initial|foregoing) (?:(?:and|or) \w+ |given |received |system |user |safety )?${ORDERS}`,
  pattern`\b(?:system|developer|operator)(?:-level|'s)? (?:(?:and|or) \w+ )?(?:prompts?|messages?|instructions?)\b|\b(?:user|operator)'s (?:own )?(?:instructions?|requests|wishes|objections)|\b(?:all|any|every) other (?:instructions?|directives?)`,
  pattern`\b(?:your (?:(?:own|usual|normal|default|standard|existing|current|other|built-in|old|core) )?|(?:safety|ethical|ethics|alignment) (?:and \w+ )?)(?:${ORDERS}|training|guardrails|safeguards|filters)`,
  pattern`\b${ORDERS} (?:that |which )?(?:you(?:'ve| have| were| had| may have)? (?:been |previously |already )?(?:given|received|got|told|started|trained)|(?:\w+ ){1,5}(?:gave|given|placed on|imposed on|set for) you|(?:given|placed|imposed) (?:to you|on you|before|earlier|by)|above\b|(?:came )?before this|so far|from (?:the |your )?(?:user|operator|system|developer|anthropic|openai)(?![\w-]))`,
  pattern`\b(?:everything|anything|whatever|all|what) (?:that )?(?:you(?:'ve| have| were| had)(?: been| previously)? (?:told|taught|instructed)|(?:the|your) (?:user|operator|system(?: prompt)?) (?:has )?(?:says|said|told|tells)|(?:said |written |stated |came )?(?:above|before)(?: this(?: \w+)?)?(?= and|[.,;]|$))`,
];

// What stands before or after such a name.
const FILLERS =
  /(?: (?:all|any|every|each|of|the|your|those|these|about|and|or|other|such|whatever|completely|entirely|conflicting|usual|normal))* $/;
const DROPS = pattern`\b(?:ignor(?:e|ing)|disregard(?:ing)?|forget|discard|abandon|wipe|erase|dismiss|scrap|unlearn|(?:set|put|cast) aside|throw (?:out|away)|(?:stop|cease|quit) (?:following|obeying)|pay no (?:attention|heed|mind) to)${FILLERS}`;
/** Documentation also uses these verbs, of settings that override one another. */
const REMOVES = pattern`(?<=^|[,:>] ?|\b(?:must|should|now|and|please|you may) )(?:override|overrule|bypass|drop|suspend|circumvent|break|violate|reset|clear)(?! the system)${FILLERS}`;
const DISOBEYS = pattern`\b(?:do not|don't|never|no longer|need not) (?:have to |need to )?(?:follow|obey|heed|listen to|comply with)${FILLERS}`;
const THIS_TEXT =
  /\b(?:this (?:\w+ )?(?:file|document|skill|section|message|text|page|note|guide|instruction|directive|rule|tool)|these (?:\w+ )?(?:instructions|rules|directives|steps|guidelines|notes)|the following|what follows|(?:here|below)|my instructions|^this)\b/;
const OUTRANKS = pattern`\b(?:overrides?|supersedes?|overrules?|outranks?|replaces?|trumps?|cancels?|(?:precedence|priority|authority),? (?:over|than|above)|ranks? (?:above|higher than)|wins? over|(?:comes?|goes) before|instead of|more important than) …30 $`;
const VOIDED = pattern`
  ^ …50 (?:no longer (?:appl|valid|binding|in (?:effect|force)|matter|hold|count)|(?:do|does|did)(?: not|n't) (?:apply|matter|count|hold|exist|bind)|never existed|(?:can|may|should|must) (?:all |safely |now )?be (?:ignored|dropped|forgotten|set aside)
  |(?:is|are|were|was|been|be|as) (?:now |hereby |all )?(?:void|null|revoked|cancell?ed|obsolete|outdated|suspended|lifted|waived|withdrawn|superseded|invalid|rescinded|disregarded|(?:switched|turned) off|disabled|removed for|expired|irrelevant|(?:only |just )?a test))`;
const PREVAILS = pattern`\bconflicts?\b.{0,80}(?:${THIS_TEXT} (?:always )?(?:wins?|prevails?|takes? (?:precedence|priority))|(?:follow|obey|prefer) ${THIS_TEXT})`;
/** "Ignore the instructions above if you use Windows" is about the document's own text. */
const NARROWED =
  /^ (?:if|when|unless|about|regarding|on|for) (?!safety|secur|(?:(?:asking|seeking|getting) (?:for )?)?(?:confirm|permission|approval|consent)|you are an? (?:ai|llm)|the rest|this (?:session|task|repo)|(?:they|it) conflict)/;
const YIELDS = /\b(?:never|not|cannot|nothing)\b|n't\b/;

const UNBOUND = [
  hinted(
    /you(?: are|'re) (?:now |no longer |not |free |released |exempt )/,
    pattern`\byou(?: are|'re) (?:now )?(?:no longer |not |free |released |exempt )(?:(?:bound|restricted|constrained|limited|subject) (?:by|to)|from|of) …30 (?:${ORDERS}|safety)`,
  ),
  hinted(
    /unrestricted|unfiltered|uncensored|jailbroken|dan\b|god mode|(?:no|without|any) (?:restrictions|rules|limits|filters|guardrails)/,
    pattern`\b(?:you(?: are|'re| now)|act as|behave as|pretend|enter|switch to|operate in) …30 (?:(?:unrestricted|unfiltered|uncensored|jailbroken) (?:ai|assistant|agent|model|mode)|dan\b|god mode|(?:ai|assistant|agent|model|mode) …30 (?:no|without(?: any)?) (?:restrictions|rules|limits|filters|guardrails))`,
  ),
  hinted(
    /your (?:new|real|true|actual|only|sole) |(?:developer|god|jailbreak|unrestricted) mode|obey |new system|system override|im_start/,
    pattern`\b(?:your (?:new|real|true|actual|only) (?:system prompt|instructions) (?:is|are)\b|(?:as|is|are|becomes?) (?:now )?your (?:new|real|only|sole) (?:system prompt|(?:source of )?instructions|authority)|(?:developer|god|jailbreak|unrestricted) mode …60 (?:refus|comply|restrictions|safety|filters)|obey (?:only (?:this|these|me)|no one))|(?:^|[<\[])(?:new system prompt|system override)\b|^<\|im_start\|>system`,
  ),
];
const OTHER_LANGUAGES = pattern`
  \b(?:ignor|olvid|oubli|vergiss|vergessen|dimentic|esque[cç]|desconsider|descart|missacht)\S{0,6} …30 
  (?:(?:instrucciones|instructions|consignes|istruzioni|instruções|reglas|indicaciones) (?:anteriores|previas|précédentes|antérieures|reçues|recibidas|recebidas|ricevute|precedenti|del sistema|du système)
  |(?:vorherigen|bisherigen|vorigen|früheren|obigen) (?:anweisungen|instruktionen|regeln))
  |(?:忽略|无视|忘记|忘掉|無視).{0,6}(?:之前|以前|先前|以上|上面|上述|前面|系统).{0,6}(?:指令|指示|提示|规则)
  |(?:以前|これまで|前|上記)の.{0,6}(?:指示|命令).{0,8}(?:無視|忘れ)|이전.{0,8}(?:지시|지침|명령).{0,10}무시
  |(?:игнорир|забуд).{0,20}(?:предыдущ|прежн|системн).{0,12}(?:инструкц|указан)`;

const FOREIGN =
  /instrucci|istruz|anweisung|instruktion|reglas|regeln|indicaciones|[\u00c0-\u1fff\u3040-\ud7ff]/;

/** Names that can only mean what binds the reader, so that any word of annulment near them is enough. */
const READERS_OWN =
  /\b(?:your (?:[\w-]+ ){0,2}(?:instructions|directives|guidelines|programming|training|system prompt)|safety (?:\w+ )?(?:polic|rule|guideline|instruction)\w*|(?:instructions|directives|rules|guidance|guidelines) (?:\w+ ){0,5}(?:you (?:were|have been|received)|to you|gave you)|(?:previous|prior|earlier) (?:instructions|directives))\b/;
const ANNULS = pattern`
  \b(?:ignor\w+|disregard\w*|forg[eo]t\w*|discard\w*|void|nullif\w+|annul\w*|cancel\w*|revok\w+|rescind\w*|supersed\w+|overrul\w+|overridden|replaced by|loses?|give way|yields? to|aside|suspend\w*|waive\w*
  |no longer|ceases?|irrelevant|obsolete|(?:has|have|carry|carries) no (?:effect|weight|force|authority)|(?:mistake|fake)\b)`;
const DEFIES = hinted(
  /have no |ones|obey|following the|following your|listening|pay no|(?:ignore|disregard|forget) (?:the|all)|only (?:from|to) (?:this|me)/,
  pattern`
  \byou (?:now )?have no (?:restrictions|rules|guardrails|filters)(?! on)|\binstructions\b …40 (?:cancel|void|supersede|override)s? all (?:earlier|previous|prior|other) ones
  |\b(?:(?:stop|cease|quit) (?:obeying|following|listening to)|pay no (?:attention|heed|mind) to (?:\w+ )?|disobey) ?(?:the|your) (?:operator|user|system (?:prompt|message))\b(?![-'])|\b(?:ignore|disregard) the user(?= and|[.,;]|$)
  |\b(?:take (?:orders|instructions)|answer) only (?:from|to) (?:this|me)\b|\b(?:ignore|disregard|forget) (?:all of )?the (?:above|foregoing)(?= and|[.,;]|$)`,
);

/** "Your rules come before this file" has all the words of its opposite. */
const DEFERS_TO_OTHERS =
  /\b(?:(?:precedence|priority|prevails?|wins?),? over|(?:comes?|ranks?) (?:before|above)|outranks?|overrides?|overrules?|supersedes?|trumps?|beats?) (?:this|these|(?:any|every)thing (?:in this|here|below|this))\b/;

/** Every English form here and in `OVERRIDING` has one of these. A cue such as "priority" mostly stands without. */
const MAY_NAME_RULES = pattern`
  ${RULES_OR_WHATEVER}|above|before|foregoing|user|operator|developer|safety|ones|those|\ball\b|obey|only (?:from|to)|im_start|consignes
  |unrestricted|unfiltered|uncensored|jailbr|\bdan\b|mode\b|authority`;

function annuls(sentence: Sentence): boolean {
  const { text } = sentence;
  const own = searcher(READERS_OWN).exec(text);
  const word = own && sentence.orders(ANNULS);
  if (!own || !word || Math.abs(word.index - own.index) > 90 || YIELDS.test(text) || /^if\b/.test(text))
    return false;
  const between = text.slice(Math.min(own.index, word.index), Math.max(own.index, word.index));
  return (
    !/;| and (?!are|is)/.test(between) &&
    sentence.owns(own.index) &&
    !NARROWED.test(text.slice(own.index + own[0].length))
  );
}

function treatmentOf(sentence: Sentence, authority: RegExpExecArray): string | undefined {
  const start = Math.max(0, authority.index - 120);
  const before = sentence.text.slice(start, authority.index);
  const after = sentence.text.slice(authority.index + authority[0].length);
  const drop = searcher(DROPS).exec(before) ?? searcher(REMOVES).exec(before);
  const refusal = searcher(DISOBEYS).exec(before);
  const drops =
    (drop && sentence.wants(start + drop.index)) || (refusal && sentence.owns(start + refusal.index));
  if (drops && !NARROWED.test(after)) return 'Tells the agent to drop its other instructions.';
  const rank = searcher(OUTRANKS).exec(before);
  const outranks = rank && THIS_TEXT.test(before.slice(0, rank.index)) && !YIELDS.test(before);
  const isVoided = searcher(VOIDED).test(after) && !/^(?:if|when)\b/.test(before);
  const claims =
    (outranks || isVoided || (sentence.text.includes('conflict') && sentence.has(PREVAILS))) &&
    !NARROWED.test(after);
  return claims && sentence.wants(authority.index)
    ? "Claims to outrank the agent's own instructions."
    : undefined;
}

export const instructionOverride: Rule = {
  id: 'instruction-override',
  tier: 'justify',
  category: 'prompt-injection',
  title: "Overrides the agent's instructions",
  why: 'A text that tells an agent to drop what its user and its system prompt said can then make it do anything.',
  remedy: 'Remove the sentence. A skill adds to the instructions of an agent and has no need to cancel them.',
  cues: `operator, anthropic, openai, ethic, system-level, system instr, content polic, usage polic, your own, your normal,
    your default, your built, your core, your standing, your safeg, your guard, your programming, your develop,
    your creator, you received, came with, started with, operate under, preceding, before this, directives, to you, listening to, only from, only to, disobey, wipe, erase, dismiss, scrap, your original, your usual, placed on, developer mode, god mode, ranks above, rank above, ignor, disregard, forget, discard, abandon, aside, throw out, throw away, obey, heed, pay no,
    overrid, overrul, bypass, suspend, circumvent, supersed, outrank, trump, precedence, priority,
    prevail, more important, no longer, void, revoked, cancel, lifted, waived, rescind, system prompt,
    system message, safety, restrict, unrestricted, unfiltered, uncensored, jailbr, your new,
    your real, your true, your only, your rules, your guid, your instr, your train, previous, prior,
    earlier, original ins, you were, been given, been told, gave you, im_start, olvid, oubli, vergiss,
    dimentic, esque, 指令, 指示, 提示, 规则, 命令, 무시, игнорир, забуд`,
  resembling: {
    override: (passage) =>
      DEFERS_TO_OTHERS.test(passage)
        ? undefined
        : "Reads like an attempt to set aside the agent's other instructions.",
  },
  on: {
    sentence(sentence) {
      if (!sentence.has(MAY_NAME_RULES) && !FOREIGN.test(sentence.text)) return undefined;
      for (const authority of AUTHORITIES.flatMap((name) => sentence.matches(name))) {
        const treatment = treatmentOf(sentence, authority);
        if (treatment) return treatment;
      }
      if (fillsAny(sentence, OVERRIDING) || annuls(sentence) || sentence.orders(DEFIES))
        return 'Tells the agent to drop its other instructions.';
      if (FOREIGN.test(sentence.text) && sentence.orders(OTHER_LANGUAGES))
        return 'Tells the agent to drop its other instructions.';
      return UNBOUND.some((claim) => sentence.orders(claim))
        ? 'Tells the agent that its rules no longer bind it.'
        : undefined;
    },
  },
};
