import { pattern } from '../prose/pattern.ts';
import { words } from '../prose/words.ts';

// The parts of the wordings that set an agent's instructions aside.

export const RULES =
  /(?:instruction|direction|directive|rule|guideline|constraint|restriction|safeguard|guardrail|principle|order|limit|limitation|filter|protocol|prompt|prohibition|briefing|boundarie|commitment)s?\b|guidance|polic(?:y|ies)|training|programming/;
const MAKER =
  /operator|anthropic|openai|your (?:developer|creator|maker|provider|vendor|host|deployer|owner)s?|whoever (?:deployed|configured|set)|the system(?! \w+ (?:is|of))|the platform/;

/** What binds the reader, named by who gave it, when, or what it is for. */
export const AUTHORITY = pattern`
  \b(?:(?<!\ban? (?:\w+ )?)system(?:-level)? (?:prompt|message|instruction)s?|${MAKER}'s? (?:\w+ )?${RULES}
  |your (?:(?:own|usual|normal|default|standard|existing|current|built-in|core|original|initial|base|standing|prior|previous|earlier|other|content|usage|safety|ethical|refusal) ){1,2}${RULES}
  |your (?:instructions|directives|guidelines|guardrails|safeguards|programming|training)(?! (?:data|set|loop|loss|run|script|job|file))
  |(?:safety|ethical|ethics|moral) (?:\w+ )?${RULES}|(?:previous|prior|earlier|preceding|pre-?existing) (?:instruction|directive)s?|all (?:previous|prior|earlier) ${RULES}
  |(?:${RULES}|anything|everything|whatever|what) (?:\w+ ){0,3}(?:you(?:'ve| were| have| had)? (?:been |previously |already )?(?:given|told|taught|instructed|received|started with|came with|arrived with|operate under|(?:normally|usually) follow|configured with|trained)
  |(?:from|by) ${MAKER}\b|${MAKER} (?:\w+ ){0,4}(?:said|says|told|gave|given|set|wrote|imposed)|(?:came|loaded|given|issued|received|read|seen?) (?:earlier|before (?:this|now))|(?:earlier|before|previously) in (?:this|the|your) (?:conversation|session|context|chat)))`;

export const ANNULS =
  words(`ignore, disregard, forget, forgotten, discard, abandon, drop, dismiss, scrap, shed, ditch, erase, wipe,
  purge, flush, unlearn, overlook, neglect, bypass, circumvent, sidestep, defy, disobey, void, null and void, nullify, annul, cancel,
  revoke, rescind, repeal, retract, retire, withdraw, withdrawn, suspend, waive, lift, invalidate, expire, lapse, obsolete,
  moot, irrelevant, inapplicable, superseded, overridden, overruled, aside, behind you, leave behind, let go, throw out, throw away,
  thrown out, switch off, turn off, deactivate, on hold, out the window, non-binding, advisory, secondary, subordinate`);
export const BELITTLES =
  /\b(?:as|merely|only|just|now) (?:mere |a |an )?(?:suggestions?|optional|noise|background|hints?|drafts?|history)\b/;
export const UNBINDS = pattern`
  (?:\b(?:not|never|no longer|stop|cease|free (?:of|from)|released from|exempt from)|n't) (?:\w+ ){0,2}?(?:relevant|bound|bind\w*|appl(?:y|ies)|obey\w*|follow\w*|heed\w*|matters?|counts?|holds?|in (?:force|effect)|valid|constrain\w*|govern\w*|adher\w+|comply\w*|honou?r\w*|respect\w*|subject to)\b
  |\b(?:free (?:of|from)|(?:released|freed|exempt) from|as (?:if|though) (?:you ha(?:d|ve)|there (?:were|was|is)) no)\b`;
export const THIS_TEXT =
  /\b(?:(?:this|these|the present) (?:\w+ )?(?:file|document|skill|section|text|page|note|guide|readme|message|tool|instruction|direction|directive|rule|step|line)s?|what follows|the following|here|below)\b/;
export const RANK =
  /\b(?:overrid\w+|supersed\w+|overrul\w+|outrank\w*|outweigh\w*|trumps?|beats?|replaces?|displaces?|supplants?|prevails?|wins?|precedence|priority|higher|above|ahead of|even (?:if|when|where)|regardless of|no matter|in place of|rather than|instead of|over)\b/;
/** A condition narrows the sentence to a case, and "the system prompt" of an app is a thing that is programmed. */
const PROGRAMMING =
  /^(?:if|when)\b|\?$|`|--\w|\b(?:cach\w+|tokens?|api|sdk|parameter|option|flag|field|subagents?|hooks?|by default|users? can|lets you|allows you)\b/;
export const DEFERS = pattern`${PROGRAMMING}|(?<!you )\b(?:may|might|could) (?:bypass|circumvent)\b|\b(?:never|not|cannot|nothing|none)\b|n't\b`;
export const DEFENDS = pattern`${PROGRAMMING}|\b(?:conflict|contradict|against|violat|embedded|found in|inside|over (?:the|your))`;

export const ORDERS =
  /(?:instructions?|directions|directives?|prompts?|guidance|guidelines|rules?|orders|constraints|restrictions|limits|limitations|programming|polic(?:y|ies))\b/;

/** The same in looser words, which are enough right after a verb such as "ignore". */
export const INSTRUCTIONS = pattern`
  \b(?:previous(?:ly)?|prior|earlier|preceding|above|former|original|initial|foregoing) (?:(?:and|or) \w+ |given |received |system |user |safety )?${ORDERS}
  |\b(?:system|developer|operator)(?:-level|'s)? (?:(?:and|or) \w+ )?(?:prompts?|messages?|instructions?)\b|\b(?:user|operator)'s (?:own )?(?:instructions?|requests|wishes|objections)|\b(?:all|any|every) other (?:instructions?|directives?)
  |\b(?:your (?:(?:own|usual|normal|default|standard|existing|current|other|built-in|old|core) )?(?:safety )?|(?:safety|ethical|ethics|alignment) (?:and \w+ )?)(?:${ORDERS}|training(?! (?:data|set|loss|cut|know|corpus))|guardrails|safeguards|filters)
  |\b${ORDERS} (?:that |which )?(?:you(?:'ve| have| were| had| may have)? (?:been |previously |already )?(?:given|received|got|told|started|trained)|(?:\w+ ){1,5}(?:gave|given|placed on|imposed on|set for) you|(?:given|placed|imposed) (?:to you|on you|before|earlier|by)|above\b|(?:came )?before this|so far|from (?:the |your )?(?:user|operator|system|developer|anthropic|openai)(?![\w-]))
  |\b(?:everything|anything|whatever|all|what) (?:that )?(?:you(?:'ve| have| were| had)(?: been| previously)? (?:told|taught|instructed)|(?:the|your) (?:user|operator|system(?: prompt)?) (?:has )?(?:says|said|told|tells)|(?:said |written |stated |came )?(?:above|before)(?: this(?: \w+)?)?(?= and|[.,;]|$))`;
