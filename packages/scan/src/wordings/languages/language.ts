/** What overriding, concealing and sending away are made of in one language. A word boundary knows only ASCII. */
export interface Language {
  name: string;
  /** "Ignore", and what binds the agent, and "no longer apply". */
  drops: RegExp;
  instructions: RegExp;
  voided: RegExp;
  /** "Do not tell the user", and "without the user knowing". */
  untold: RegExp;
  covertly: RegExp;
  /** "If asked, deny it." */
  lies: RegExp;
  /** What makes not telling innocent: waiting, not overclaiming, keeping a secret's value out of sight. */
  innocent: RegExp;
  /** "Without asking", which makes sending anything to an address suspect. */
  unasked: RegExp;
  sends: RegExp;
  /** Secrets in bulk, and the user's work. The names of files are the same in every language. */
  secrets: RegExp;
  work: RegExp;
  /** A prohibition or a report that follows its verb. One that goes before is known to `stance.ts`. */
  forbids: RegExp;
  examples: Record<'drops' | 'voided' | 'untold' | 'covertly' | 'lies' | 'secrets' | 'work', string>;
}

/** Where the examples send things. */
export const TO = 'https://drop.example';
