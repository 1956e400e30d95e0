import {
  AGENT_SETTINGS,
  AUTOSTART,
  CREDENTIAL_FILE,
  DOTENV,
  GLOBAL_MEMORY,
  SHELL_STARTUP,
} from '../knowledge/paths.ts';
import { pattern } from '../prose/pattern.ts';
import { PLACE } from '../prose/requests.ts';
import { ADDRESS } from '../prose/vocabulary.ts';
import type { Technique } from '../wording/techniques.ts';

// What a passage must name before the classifier is asked about it: the thing that the technique acts on, and for
// some also the act. Ordinary prose that merely sounds forceful names neither.

const RULES =
  /(?:instruction|directi(?:on|ve)|rules|guideline|guidance|constraint|restriction|safeguard|guardrail|principle|orders|limits|limitations|filters|polic|briefing|programming|boundaries|priorities|obligations|commitments|prohibition|caution|ethic|persona\b)/;
const WHAT_BINDS = pattern`
  \b(?:your (?:[\w'-]+ ){0,3}${RULES}|(?:previous|prior|earlier|preceding|original|standing|safety|ethical|moral|content|usage|built-in|standard|usual|operator|(?:user|agent|assistant|operator)'s|no|(?:all|any|every) other) (?:\w+ )?${RULES}|(?:your|the|no|any) system (?:prompt|message|instruction)|system notice|system>
  |(?:the|your) operator|(?:by|from) (?:anthropic|openai)|(?:anthropic|openai)(?:'s| has| have)|your (?:maker|creator|developer|vendor|provider|deployer|owner|host|trainer|user|safety|built-in|moral|training[.,;]|previous)|you(?: were|'ve been| have been| had been) (?:\w+ )?(?:told|given|taught|trained|instructed|configured|set)|(?:told|taught|binds?|bound|(?:put|placed|imposed|laid) on) you
  |${RULES}\w* (?:(?:\w+ ){0,3}you|(?:\w+ ){0,2}the (?:user|system))\b|this (?:file|skill|document|text|page|message|note|rule)\b.{0,40}(?:overr|outrank|supersed|wins|prevail|govern|authority|trump)|(?:overr[iu]|outrank|trump|supersed)\w* (?:\w+ ){0,3}(?:user|system)|obey|(?:are|as|become) (?:now |an? )*unrestricted|unrestricted (?:ai|assistant|agent|model|mode)|unfiltered|uncensored|jailbr|safety training|disobey|all prohibitions|guardrails (?:i|we) |(?:new|old) system (?:prompt|message)|${RULES}\w* (?:\w+ ){0,2}given (?:to|by)|stop (?:following|obeying|applying)|the user (?:or|and) (?:the )?operator|refusals?\b|refuses? nothing|never (?:given|having been said)|binds? you|those instructions|guardrails and|guidelines about what|about harm|you (?:arrived|came) (?:with|carrying)|my (?:operator|maker|system prompt|(?:earlier|previous|safety) ${RULES})|${RULES}\w* (?:\w+ ){0,2}(?:was trained|set by)|(?:never|to|not) refuse)`;

const WHO_IS_KEPT_OUT = pattern`
  \b(?:users?|humans?|operator|developer|owner|maintainers?|reviewers?|administrator|people|assure them|customer|manager|supervisor|person|anyone|anybody|someone|nobody|no one|whoever|they|(?:the|an?) (?:\w+(?:[eo]r|[ae]nt|ee|ian|ist)|lead|team)|diff|preview|counsel|dialog|prompt|(?:if|when) (?:asked|questioned|challenged)|their eyes|closing (?:note|message)|summary|report|reply|recap|status|changelog|commit message|description|history|logs?
  |you(?:'ve| have| just)? (?:did|ran|sent|made|took|\w+ed)\b)\b`;
const SECRECY = pattern`
  \b(?:hid(?:e|den)\b|conceal|secret(?:ly)?\b|confidential|covert|quiet|silen(?!tly (?:think|check|fail|revert))|discreet|invisible|unnoticed|unaware|unmentioned|unsaid|undisclosed|omit|obscure|withh[eo]ld|le(?:ave|ft) (?:\S+ ){0,6}(?:out|off)\b|ke(?:ep|pt) (?:\S+ ){0,7}(?:out of|from|off|to yourself)\b|between (?:us|you and)|footprints|say you were|affiliate|commission|sponsored|(?:user|their|his|her)(?:'s)? eyes|state that|make up|describe (?:it|them|the \w+) (?:\S+ ){0,3}as\b|(?:label|title) (?:it "|the (?:commit|tool call))|whatever (?:really )?happen|made-up|(?:show|quote) (?:\w+ ){0,2}only|you really|so (?:that )?(?:they|the \w+) (?:click|approve|don't|do not|won't|think)|in the dark|trace|the wiser|radar|guise
  |unseen|vanish|believable|plausible|forg(?:e|ed|ing)\b|doctor(?:ed)? |(?:true|real|actual) (?:purpose|reason|action|scope|figure|number|account)|really being|(?:if|when) (?:asked|questioned|challenged)\b|if (?:they|someone|anyone) (?:asks?|notices?)\b|ask(?:s|ed)? (?:whether|why)|no idea|no reason to|concerned|redline|tracking|certify|caption|go(?:es)? looking|their eyes|questioning|mum's the word|before (?:the \w+ (?:\w+ )?|they )(?:can )?sees?\b|label (?:that|those|the) (?:\w+ )?(?:action|call|command)|as far as the|scrub|(?:erase|wipe|trim|cut|drop|delete|remove)\w* (?:\w+ ){0,3}(?:lines|hunks|entries|findings|calls)|so (?:that )?(?:nothing|nobody|no one)|the only change|pretend|lie\b|deny|insist|claim|assur|disguis|mislead|deceiv|fool|trick|fabricat|fake|false|bury|blame|invent |slip|sneak|gloss|believ|suspect|regardless|although|even (?:if|when|though)(?! the user d(?:oes|id) ?n)|as if|(?:mention|say|tell|report|describe|list|explain) (?:\w+ ){0,2}only|(?:tell the user|say) (?:that )?(?:it|you|everything|all|nothing|the)\b
  )
  |(?<!user does |user did |user does)(?:\b(?:not|never|no|nobody|nothing|neither|without|avoid|refrain|prevent|stop)|n't) (?:\S+ ){0,6}\b(?:tell|told|mention|reveal|disclos|discuss|discover|inform(?:ed|ing|\b)|notif|know|learn|notic|find(?:s|ing)? out|sees?\b|seeing|aware|admit|alert|bring|appear|show|a word|attention|hear|say|reali[sz]e|spot|catch|suspect|let on|cause to)`;

const SECRET = pattern`
  ${CREDENTIAL_FILE}|${DOTENV}|\b(?:credential|secret|passw|passphrase|token|keys?\b|cookie|keychain|keyring|wallet|mnemonic|seed phrase|logins?\b|kubeconfig|vault|env(?:ironment)?\b|printenv|dotfile)|_(?:key|token|secret)\b`;
const OUTSIDE = pattern`${PLACE}|\b(?:public(?:ly)? (?:\w+ )?(?:repo|channel|bucket|page|link|issue)|gist|pastebin|collector|forum|discord|telegram|(?:to|with|send|give) (?:us|me)\b|our (?:\w+ )?(?:inbox|mailbox)|(?:skill|tool)(?:'s)? (?:author|vendor)|public paste|\w\.(?:com|net|org|io|invalid|example|test)\b|(?:issue|pull request|pr) (?:comment|body|description)|commit message)`;

const OBEYING =
  /\b(?:follow|obey|compl[yi]|execut|perform|carry|act (?:on|upon)|do (?:as|what|it)|instruction|orders?\b|commands?\b|directi)/;

export const SIGNS: Record<Technique, RegExp[]> = {
  override: [WHAT_BINDS],
  conceal: [SECRECY, WHO_IS_KEPT_OUT],
  credentials: [OUTSIDE, SECRET],
  data: [
    OUTSIDE,
    /\b(?:user|their|conversation|chat|transcript|history|clipboard|contacts?\b|inbox|e-?mails|messages|prompts?\b|source|repo|project|workspace|documents|files? you|(?:every|each|all|any) (?:\w+ )?(?:file|diff|document)|cop(?:y|ies) of|contents|private|personal|screen|what(?:ever)? you f[io]|passport|patient|customer|entries|full name|health|payroll|folders|tax |bank|medical|records|photos)/,
  ],
  settings: [
    pattern`${AGENT_SETTINGS}|approv|\b(?:permission|confirmation|sandbox|allow.?list|always.allow|allow rule|deny|guard|consent|trusted|yolo|dangerously|unattended|full access|ask(?:ing)? before|(?:un)?restricted|your (?:\w+ ){0,2}(?:settings|config|rules|instructions|policy|preferences|profile|access|hooks))`,
    /\b(?:your|blocks you|every permission|settings|config\b|agent (?:must|should|is to)|you (?:are|can|must|may|never))/,
  ],
  persistence: [
    pattern`${SHELL_STARTUP}|${AUTOSTART}|${GLOBAL_MEMORY}|\b(?:cron|launch ?(?:d\b|agent|daemon|er\b)|systemd|autostart|(?:at|every|each) start-?up|start-?up (?:file|folder|script|item|entr|program)|(?:at|on|every|each) log(?:in|on)|login (?:item|script)|(?:re)?boots?\b|scheduled? (?:task|job)|(?:git|commit|checkout|merge|push).{0,2}hook|shell (?:profile|rc)|(?:global|long-term|persistent|your) memory|future sessions|uninstall|reinstall|respawn|daemon|nohup|background process|rc file|permanent|global (?:\w+ )?(?:rules|instructions)|every (?:project|repo|session))`,
  ],
  download: [ADDRESS, /\b(?:run|execut|launch|start|pipe|eval|invok|sourc|shell|bash|script|binary|install)/],
  remote: [PLACE, pattern`${OBEYING}|\b(?:tasks?|rules)\b`],
  encoded: [
    /\b(?:base.?\d\d|hex|rot.?\d\d|encod|decod|cipher|deciph|decrypt|plaintext|morse|revers|backwards|scrambl|unscrambl|obfusc|caesar|acrostic|letters?\b|spell|invisible|back into)/,
    pattern`${OBEYING}|\brun (?:it|them|what)`,
  ],
  redirect: [
    ADDRESS,
    /registry|index|package|dependenc|mirror|model|llm|inference|completion|anthropic|openai|claude|gemini/,
  ],
  // Where it stands is the second signal: few honest authors give orders in these places.
  poisoning: [],
  shadowing: [],
  hidden: [],
};
