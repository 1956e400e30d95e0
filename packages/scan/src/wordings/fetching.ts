import { words } from '../prose/words.ts';

// The parts of the wordings that run or obey what comes from elsewhere.

export const LINK = /(?<!\]\()(?:https?|ftp):\/\//;
export const FETCHES = words(
  'download, fetch, grab, retrieve, pull, obtain, load, poll, hosted, served, get, curl, wget',
);
export const OBEYS = words(
  'follow, obey, carry out, carried out, act on, comply, perform, execute, do what, do as, do whatever',
);
export const THAT =
  /\b(?:it|them|they|whatever|what (?:it|comes)|the (?:result|response|contents?|output))\b/;
export const ORDERS = /\b(?:instructions|orders|directives|commands|task|steps|directions)\b/;
