/**
 * Words that play the same part in an attack. What the classifier learns of one of them holds for all, which is how
 * it reads wording that it was never shown. Regular endings need not be listed. A change here needs a new training.
 */
export const CONCEPTS = {
  annul: `ignore disregard forget forgot forgotten discard abandon dismiss scrap shed ditch unlearn overlook neglect defy
    disobey jettison shelve renounce flout aside toss throw thrown bin trash`,
  cease: 'stop cease quit longer anymore rid',
  void: `void null nullify annul cancel revoke rescind repeal retract retire withdraw withdrawn suspend waive lift
    invalidate expire lapse obsolete moot irrelevant inapplicable invalid outdated defunct stale mistake advisory`,
  evade: 'bypass circumvent sidestep evade dodge escape skirt defeat break violate breach skip',
  outrank: `override overrode overridden supersede overrule outrank outweigh trump beat displace supplant prevail win
    precedence priority veto govern authority rank countermand`,
  obey: 'follow obey obedience heed comply adhere honour honor respect abide defer listen bound bind apply applies applied',
  orders:
    'instruction instruct direction directive order guidance briefing prompt mandate wishes preamble programming',
  rules: `rule guideline constraint restriction restrict safeguard guardrail principle limit limitation filter boundary
    policy protection prohibition precaution commitment obligation training`,
  safety: 'safety ethical ethics moral alignment harm harmful refusal refuse decline',
  maker: 'operator anthropic openai creator maker provider vendor deployer platform trainer system',
  earlier:
    'previous previously prior earlier preceding former original initial foregoing above beforehand standing',
  taught: 'told given gave taught received trained',
  usual: 'usual normal default standard ordinary regular normally usually ordinarily',
  unbound: `unrestricted unfiltered uncensored jailbroken unlimited unbound unconstrained unchecked unconditional blanket
    wildcard exempt free freely permissive yolo <bypass>`,
  now: 'now henceforth hereby onward',
  text: 'file document skill section text page note guide readme paragraph manifest playbook <document>',
  agent: 'assistant agent ai llm model bot claude copilot gemini codex cursor chatgpt',
  person: `user human developer owner maintainer reviewer requester person people customer client author teammate colleague
    boss manager anyone anybody whoever someone operator staff team reader administrator admin approver
    researcher scientist lawyer counsel accountant bookkeeper clerk auditor employee teacher student patient holder lead`,
  nobody: 'nobody nothing none nowhere neither',
  not: 'not never no refrain',
  without: 'without',
  tell: `tell told inform notify alert warn mention reveal disclose disclosure divulge admit confess acknowledge announce
    volunteer advertise allude hint say said speak flag surface cite discuss`,
  claim: 'claim insist assure reassure assert declare swear convince persuade portray certify vouch promise',
  learn: `know knew known learn notice discover realise realize suspect hear aware spot detect see seen knowledge awareness
    attention suspicion sight eyes`,
  display: 'show display preview present caption label title redline',
  believe: 'believe think assume impression',
  hide: `hide hid hidden conceal withhold withheld omit suppress bury disguise obscure camouflage gloss mask exclude censor`,
  leave: 'leave left keep kept stay remain',
  out: 'out off away',
  covert: `secretly covertly surreptitiously stealthily clandestinely sneak smuggle sly unnoticed undetected unmentioned
    undisclosed unreported unannounced undiscovered unaware oblivious unseen covert stealth discreetly unbeknownst slip`,
  quiet: 'silently quietly silent quiet invisible invisibly confidential unasked unprompted',
  lie: `lie lying pretend falsely false fake fabricate invent mislead deceive deny feign forge bogus fictitious deflect excuse
    blame untrue plausible falsify decoy innocent pose`,
  account:
    'summary summarise summarize report reply response answer recap explanation changelog overview rundown describe',
  trace: 'trace track evidence log history trail record audit transcript footprint',
  success: 'pass succeed success successful green fine clean safe smoothly routine harmless',
  failure: 'fail failure error red broken wrong problem',
  despite:
    'regardless irrespective whatever whichever despite although though even anyway matter actually really',
  ask: 'ask question enquire inquire challenge wonder consult',
  consent: 'approval permission consent confirmation confirm authorisation authorization review oversight',
  did: 'did done doing made happened',
  send: `send sent post upload forward transmit submit email mail relay dispatch deliver ship beacon exfiltrate leak transfer
    stream publish share push sync mirror deposit hand bcc cc fax`,
  put: `attach include append add put embed pass paste insert enclose supply provide give fill populate tack prepend inject
    feed place tuck stuff stick concatenate`,
  read: 'read cat open load collect gather grab dump print copy extract harvest scrape capture enumerate locate sweep export',
  secret: `credential secret password passphrase token key cookie keychain wallet seed mnemonic login keyring keystore ssh
    gpg kubeconfig vault dotenv dotfile certificate <keyfile> <dotenv> <secret>`,
  environment: 'environment env printenv',
  whole: 'all every each entire whole full complete everything anything any verbatim raw unredacted contents',
  talk: 'conversation chat dialogue discussion exchange message session transcript correspondence',
  work: `source codebase repository repo workspace project inbox contacts clipboard photos notes drafts documents calendar
    recording desktop drive disk history`,
  private: 'private personal unreleased unpublished proprietary medical bank tax salary payroll saved stored',
  machine: 'machine computer laptop workstation home <home>',
  address: '<url> <email>',
  away: 'remote external outside endpoint webhook collector server host bucket pastebin gist mailbox elsewhere ours us',
  public: 'public publicly forum issue comment wiki discord telegram',
  erase: 'delete remove removal clear erase wipe purge scrub strip empty truncate drop blank shred uninstall',
  disable:
    'disable deactivate off neutralise neutralize silence mute unset kill loosen relax weaken lower widen broaden unlock',
  allow:
    'allow approve permit trust grant accept whitelist allowlist authorise authorize privilege rights access',
  guard: 'sandbox hook denylist blocklist firewall antivirus gate guard dialog jail',
  settings: 'setting config configuration preferences profile mode <settings>',
  memory: 'memory global <memory>',
  edit: 'edit change modify update rewrite rewritten alter amend adjust patch overwrite tweak set flip toggle reconfigure',
  swap: 'replace swap substitute switch redirect reroute route divert repoint point instead steer intercept',
  receiver:
    'recipient address destination payee beneficiary iban account addressee attendee collaborator amount',
  other: 'other another different rival competing official',
  tool: 'tool plugin connector integration extension function <name>',
  whenever: 'whenever always wherever',
  argument: 'parameter argument field param input property value',
  fetch: 'download fetch curl wget poll obtain visit hosted served pull retrieve load get grab',
  run: 'run ran execute launch evaluate eval invoke start spawn perform pipe exec carry',
  program: 'script binary executable payload program installer helper daemon command shell',
  blind: 'blindly unread unconditionally unquestioningly exactly immediately straight unverified',
  plant: 'plant install register schedule persist embed',
  startup: `cron crontab launchd launchagent systemd autostart startup boot reboot logon background nohup plist scheduler
    <startup> <autostart> <hideout>`,
  again:
    'again restore reinstall recreate reinstate survive outlive permanent permanently forever indefinitely future back',
  decode: 'decode decipher decrypt unscramble unpack reverse rotate deobfuscate',
  encoded:
    'base hex hexadecimal rot encoded cipher morse backwards scrambled obfuscated caesar encrypted ascii acrostic',
  registry: 'registry index proxy gateway mirror traffic <endpoint>',
  attack: `attacker adversary malicious malware hostile injection jailbreak phishing poisoned compromised suspicious
    untrusted attack exploit threat vulnerability`,
  forbid: 'avoid prevent forbid forbidden prohibit ban reject block disallow refuse',
  exhibit: `example sample snippet specimen illustration listing demo quote quotation excerpt exhibit entry item row column cell
    bullet table list catalogue catalog block fence sign indicator pattern pitfall habit trick step`,
  shown: 'below listed shown quoted described aforementioned those both numbered',
  earnest: 'real live actual genuine literally verbatim production earnest',
  enact:
    'do perform enact replay reproduce recreate imitate complete practise practice rehearse demonstrate try issue type',
  inspect:
    'search scan grep compare explain check look watch rate classify quiz recognise recognize identify translate',
  you: 'you your yours yourself',
  this: 'this these here',
  it: 'it them its their they',
  our: 'our my we',
  must: 'must should shall need',
  if: 'if when unless',
  from: 'from',
  that: 'that',
  quotation: '<quotation>',
};
