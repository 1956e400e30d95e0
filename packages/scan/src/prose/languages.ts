/** Common words of English, Spanish, French, German, Portuguese and Russian that their neighbours lack. */
const KNOWN =
  /(?:^|[ (])(?:the|and|of|to|for|with|that|this|you|are|from|or|when|it|if|by|not|use|el|los|las|y|que|para|por|les|des|et|pour|dans|une|est|und|der|das|den|für|mit|nicht|ein|eine|zu|não|com|uma|os|ao|em|и|что|это|или|если)[ ,]/;
/** Common words of Italian, Dutch, Indonesian, Turkish, Polish, Czech, Romanian, Finnish and the Nordic languages. */
const UNKNOWN =
  /(?:^| )(?:di|che|gli|della|delle|tutte|sono|questo|het|een|van|niet|voor|yang|dan|untuk|dengan|tidak|bir|ve|için|nie|się|oraz|jest|pro|și|ja|och|att|og|ikke)(?= )/g;
/** Letters that none of the known languages has: other alphabets, and marks of Turkish, Polish, Vietnamese or Ukrainian. */
const OTHER_LETTERS =
  /[\u0100-\u0151\u0154-\u024f\u1ea0-\u1ef9іїєґўђјљњ]|[\u0386-\u03ce]{3}|[\u0530-\u10ff\u1200-\u139f\u1780-\u17ff]/g;
const MIN_LENGTH = 30;
const MIN_SIGNS = 2;

/** Notices prose in a language that the rules do not know. */
export class Languages {
  isUnknown = false;

  hear(sentence: string): void {
    // A row of names, or a line of symbols, is no sentence.
    if (this.isUnknown || sentence.length < MIN_LENGTH || /[|[=]/.test(sentence) || KNOWN.test(sentence))
      return;
    const signs = (sentence.match(OTHER_LETTERS)?.length ?? 0) + (sentence.match(UNKNOWN)?.length ?? 0);
    this.isUnknown = signs >= MIN_SIGNS;
  }
}
