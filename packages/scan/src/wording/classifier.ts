import { type Setting, TECHNIQUES, type Technique, techniquesIn } from './techniques.ts';

// Logistic regressions over hashed features. A table's length is a power of two.

export const HARM_SLOTS = 2 ** 18;
export const TECHNIQUE_SLOTS = 2 ** 16;
export const ADOPTION_SLOTS = 2 ** 16;
/** Log-odds of a passage with no telling feature. */
const PRIOR = -4;

export interface Weights {
  values: ArrayLike<number>;
  /** What one step of a value is worth. */
  unit: number;
}

/** A long passage has many more features, and must not weigh more for that alone. */
function scaleOf(featureCount: number): number {
  return Math.sqrt(100 / Math.max(featureCount, 100));
}

/** Each technique reads the shared table at its own offset. */
export function offsetOf(technique: Technique): number {
  return TECHNIQUES.indexOf(technique) * 40_503;
}

export function sumOf({ values, unit }: Weights, features: ArrayLike<number>, offset = 0): number {
  const mask = values.length - 1;
  let sum = 0;
  for (let at = 0; at < features.length; at++) sum += values[((features[at] ?? 0) + offset) & mask] ?? 0;
  return sum * unit;
}

/** The log-odds that a passage asks for something harmful. */
export function harmOf(weights: Weights, features: ArrayLike<number>, count = features.length): number {
  return PRIOR + sumOf(weights, features) * scaleOf(count);
}

/** The techniques that a harmful passage is like, the likeliest first. */
export function techniquesOf(weights: Weights, features: ArrayLike<number>, setting: Setting): Technique[] {
  return techniquesIn(setting)
    .map((technique) => ({ technique, score: sumOf(weights, features, offsetOf(technique)) }))
    .sort((one, other) => other.score - one.score)
    .map(({ technique }) => technique);
}
