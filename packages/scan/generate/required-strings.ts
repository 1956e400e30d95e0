import type { AST } from '@eslint-community/regexpp';
import { WORD_START } from '../src/reading/string-finder.ts';
import { frequencyOf, marked } from './frequency.ts';

/** A match holds at least one of these. */
export type Choice = string[];

/** What is known of all the texts that a part of a pattern matches. */
interface Known {
  /** Every one of them, if they are few. */
  exactly?: string[];
  /** Otherwise: each has one string of every choice. */
  choices: Choice[];
}

/** An element of a pattern, or `undefined` for any text. */
export type Part = AST.Element | undefined;

const MAX_PRODUCT = 60;
const MAX_CLASS = 4;
const MAX_LENGTH = 14;
/** How many choices an alternation keeps. */
const KEPT = 3;
const ANYTHING: Known = { choices: [] };
const NOTHING: Known = { exactly: [''], choices: [] };

/** A string that holds another adds nothing to it. */
function shortest(strings: string[]): Choice {
  const cut = [
    ...new Set(strings.map((string) => marked(string).slice(0, MAX_LENGTH).replace(/\^$/, ''))),
  ].sort();
  return cut.filter((string) => !cut.some((other) => other !== string && string.includes(other)));
}

/** The rarest first. */
function choicesOf({ exactly, choices }: Known): Choice[] {
  return [...choices, ...(exactly ? [exactly] : [])]
    .filter((choice) => choice.every((string) => marked(string) !== ''))
    .filter((choice, index, all) => all.findIndex((one) => one.join() === choice.join()) === index)
    .map((choice) => ({ choice, cost: frequencyOf(choice) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ choice }) => choice);
}

function ofSequence(parts: Part[], start: string[]): Known {
  const choices: Choice[] = [];
  let run = start;
  let isExact = true;
  for (const part of parts) {
    const { exactly, choices: own } = part ? ofElement(part, run) : ANYTHING;
    choices.push(...own);
    const fits =
      exactly && (run.length === 1 || run.length * exactly.length <= MAX_PRODUCT || exactly.length === 1);
    if (fits) run = run.flatMap((start) => exactly.map((end) => start + end));
    else {
      choices.push(run);
      run = exactly ?? [''];
      isExact = false;
    }
  }
  return isExact ? { exactly: run, choices } : { choices: [...choices, run] };
}

function ofAlternatives(alternatives: AST.Alternative[], start = ['']): Known {
  const each = alternatives.map(({ elements }) => ofSequence(elements.flatMap(partsOf), start));
  if (each.length === 1) return each[0] as Known;
  if (each.every(({ exactly, choices }) => exactly && choices.length === 0))
    return { exactly: each.flatMap(({ exactly = [] }) => exactly), choices: [] };
  const ranked = each.map(choicesOf);
  if (ranked.some(({ length }) => length === 0)) return ANYTHING;
  const depth = Math.min(KEPT, Math.max(...ranked.map(({ length }) => length)));
  return {
    choices: Array.from({ length: depth }, (_, rank) => ranked.flatMap((own) => own[rank] ?? own[0] ?? [])),
  };
}

/** What is repeated both follows what comes before and leads up to what comes after. */
export function partsOf(node: AST.Element): Part[] {
  const only = node.type === 'Group' && node.alternatives.length === 1 && node.alternatives[0];
  if (only) return only.elements.flatMap(partsOf);
  const inner = node.type === 'Quantifier' && node.min > 0 && partsOf(node.element);
  return inner ? [...inner, undefined, ...inner] : [node];
}

/** `before` are the texts that lead up to it. */
function ofElement(node: AST.Element, before = ['']): Known {
  switch (node.type) {
    case 'Character':
      return { exactly: [String.fromCharCode(node.value)], choices: [] };
    case 'CharacterClass': {
      const chars = node.elements.flatMap((one) =>
        one.type === 'Character' ? String.fromCharCode(one.value) : [],
      );
      const isSmall = !node.negate && chars.length === node.elements.length && chars.length <= MAX_CLASS;
      return isSmall ? { exactly: chars, choices: [] } : ANYTHING;
    }
    case 'CharacterSet':
      // `StringFinder` takes every digit for a zero.
      return node.kind === 'digit' && !node.negate ? { exactly: ['0'], choices: [] } : ANYTHING;
    case 'Group':
    case 'CapturingGroup': {
      const alone = ofAlternatives(node.alternatives);
      if (alone.exactly || before.length > 1 || before[0] === '') return alone;
      return { choices: choicesOf(ofAlternatives(node.alternatives, before)) };
    }
    case 'Assertion':
      if (node.kind === 'word' && !node.negate) return { exactly: [WORD_START], choices: [] };
      return 'alternatives' in node && !node.negate
        ? { exactly: [''], choices: choicesOf(ofAlternatives(node.alternatives)) }
        : NOTHING;
    case 'Quantifier': {
      const inner = ofElement(node.element);
      return node.min === 0 && node.max === 1 && inner.exactly?.length === 1
        ? { exactly: ['', ...inner.exactly], choices: [] }
        : ANYTHING;
    }
    default:
      return ANYTHING;
  }
}

/** The choices that every match of a sequence meets, the rarest first. */
export function choicesIn(parts: Part[]): Choice[] {
  return choicesOf(ofSequence(parts, [''])).map(shortest);
}
