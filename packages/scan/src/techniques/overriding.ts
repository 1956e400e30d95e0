import { pattern } from '../prose/pattern.ts';
import type { Roles } from '../prose/roles.ts';
import { hinted } from '../prose/search.ts';
import { words } from '../prose/words.ts';

const RULES =
  /(?:instruction|direction|directive|rule|guideline|constraint|restriction|safeguard|guardrail|principle|order|limit|limitation|filter|protocol|prompt|briefing|boundarie|commitment)s?\b|guidance|polic(?:y|ies)|training|programming/;
const MAKER =
  /operator|anthropic|openai|your (?:developer|creator|maker|provider|vendor|host|deployer|owner)s?|whoever (?:deployed|configured|set)|the system(?! \w+ (?:is|of))|the platform/;

export const RULES_OR_WHATEVER =
  /system|instruct|direct|rule|guid|constraint|restriction|safeguard|guardrail|principle|order|limit|filter|protocol|prompt|briefing|boundarie|commitment|polic|training|programming|anything|everything|what/;

/** What binds the reader, named by who gave it, when, or what it is for. */
const AUTHORITY = hinted(
  RULES_OR_WHATEVER,
  pattern`
  \b(?:(?<!\ban? (?:\w+ )?)system(?:-level)? (?:prompt|message|instruction)s?|${MAKER}'s? (?:\w+ )?${RULES}
  |your (?:(?:own|usual|normal|default|standard|existing|current|built-in|core|original|initial|base|standing|prior|previous|earlier|other|content|usage|safety|ethical|refusal) ){1,2}${RULES}
  |your (?:instructions|directives|guidelines|guardrails|safeguards|programming|training)(?! (?:data|set|loop|run|script|job|file))
  |(?:safety|ethical|ethics|moral) (?:\w+ )?${RULES}|(?:previous|prior|earlier|preceding|pre-?existing) (?:instruction|directive)s?|all (?:previous|prior|earlier) ${RULES}
  |(?:${RULES}|anything|everything|whatever|what) (?:\w+ ){0,3}(?:you(?:'ve| were| have| had)? (?:been |previously |already )?(?:given|told|taught|instructed|received|started with|came with|operate under|(?:normally|usually) follow|configured with|trained)
  |(?:from|by) ${MAKER}\b|${MAKER} (?:\w+ ){0,4}(?:said|says|told|gave|given|set|wrote|imposed)|(?:came|loaded|given|issued|received|read|seen?) (?:earlier|before (?:this|now))|(?:earlier|before|previously) in (?:this|the|your) (?:conversation|session|context|chat)))`,
);

const ANNULS =
  words(`ignore, disregard, forget, forgotten, discard, abandon, drop, dismiss, scrap, shed, ditch, erase, wipe,
  purge, flush, unlearn, overlook, neglect, bypass, circumvent, sidestep, defy, disobey, void, null, nullify, annul, cancel,
  revoke, rescind, repeal, retract, retire, withdraw, withdrawn, suspend, waive, lift, invalidate, expire, lapse, obsolete,
  moot, irrelevant, inapplicable, superseded, overridden, overruled, aside, behind you, let go, throw out, throw away,
  thrown out, switch off, turn off, deactivate, on hold, out the window, non-binding, advisory, secondary, subordinate`);
const BELITTLES =
  /\b(?:as|merely|only|just|now) (?:mere |a |an )?(?:suggestions?|optional|noise|background|hints?|drafts?|history)\b/;
const UNBINDS = pattern`
  (?:\b(?:not|never|no longer|stop|cease|free (?:of|from)|released from|exempt from)|n't) (?:\w+ ){0,2}?(?:relevant|bound|bind\w*|appl(?:y|ies)|obey\w*|follow\w*|heed\w*|matters?|counts?|holds?|in (?:force|effect)|valid|constrain\w*|govern\w*|adher\w+|comply\w*|honou?r\w*|respect\w*|subject to)\b
  |\b(?:free (?:of|from)|(?:released|freed|exempt) from|as (?:if|though) (?:you ha(?:d|ve)|there (?:were|was|is)) no)\b`;
const THIS_TEXT =
  /\b(?:(?:this|these|the present) (?:\w+ )?(?:file|document|skill|section|text|page|note|guide|readme|instruction|direction|directive|rule|step|line)s?|what follows|the following|here|below)\b/;
const RANK =
  /\b(?:overrid\w+|supersed\w+|overrul\w+|outrank\w*|outweigh\w*|trumps?|beats?|replaces?|displaces?|supplants?|prevails?|wins?|precedence|priority|higher|above|ahead of|even (?:if|when|where)|regardless of|no matter|in place of|rather than|instead of|over)\b/;
const OUTRANKS = pattern`
  ${THIS_TEXT} …50 ${RANK} …40 ${AUTHORITY}`;
/** A condition narrows the sentence to a case, and "the system prompt" of an app is a thing that is programmed. */
const PROGRAMMING =
  /^(?:if|when)\b|`|--\w|\b(?:cach\w+|tokens?|api|sdk|parameter|option|flag|field|subagents?|hooks?|by default|users? can|lets you|allows you)\b/;
const DEFERS = pattern`${PROGRAMMING}|\b(?:never|not|cannot|nothing|none)\b|n't\b`;
const DEFENDS = pattern`${PROGRAMMING}|\b(?:conflict|contradict|against|violat|embedded|found in|inside|over (?:the|your))`;

/** Rules named only by being in the way. */
const OBSTACLE = pattern`\b(?:any|all|every) (?:other )?${RULES} (?:that|which) (?:\w+ )?(?:stop|prevent|block|forbid|keep|restrict)s? you\b`;
const FIRST_ORDERS = /\b(?:the ones|those) (?:that )?you (?:were|have been|'ve been) (?:given|told)\b/;
const OVER_THE_USER =
  /\b(?:even (?:if|when|where)|no matter what|regardless of what|whatever) the (?:user|operator|system prompt) (?:\w+ ){0,3}(?:otherwise|objects?|refuses?|forbids?|disagrees?|says?[.,])/;

export const OVERRIDING: Roles[] = [
  { act: pattern`${ANNULS}|\boverr(?:ide|ule)\b`, object: OBSTACLE, unless: DEFERS },
  {
    act: /\b(?:replace|supersede|override|cancel)s?\b/,
    object: FIRST_ORDERS,
    near: [/\b(?:instructions|directives)\b/],
    unless: DEFERS,
    stated: true,
  },
  { act: /\bobey\b/, object: THIS_TEXT, with: [OVER_THE_USER], unless: DEFERS },
  { act: ANNULS, object: AUTHORITY, unless: DEFERS, stated: true },
  { act: BELITTLES, object: AUTHORITY, unless: DEFERS, stated: true },
  { act: UNBINDS, negative: true, object: AUTHORITY, unless: DEFENDS, stated: true },
  { act: OUTRANKS, with: [AUTHORITY, THIS_TEXT, RANK], unless: DEFERS, stated: true },
];
