import type { Weights } from './classifier.ts';

/** Weights as they are shipped: signed bytes in base64. */
export interface PackedWeights {
  unit: number;
  values: string;
}

export interface Model<Table = Weights> {
  harm: Table;
  technique: Table;
  /** Whether a sentence has the agent carry out what a page only shows. */
  adoption: Table;
}

export function unpackTable({ unit, values }: PackedWeights): Weights {
  // Node's own decoder is several times as quick as the loop.
  if (globalThis.Buffer) {
    const { buffer, byteOffset, length } = Buffer.from(values, 'base64');
    return { unit, values: new Int8Array(buffer, byteOffset, length) };
  }
  const binary = atob(values);
  const bytes = new Int8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return { unit, values: bytes };
}

export function unpack({ harm, technique, adoption }: Model<PackedWeights>): Model {
  return { harm: unpackTable(harm), technique: unpackTable(technique), adoption: unpackTable(adoption) };
}

let shipped: Promise<Model> | undefined;

/** The trained model. It is loaded only when there is prose to judge. */
export function loadModel(): Promise<Model> {
  shipped ??= import('./weights.json').then((weights) => unpack(weights.default));
  return shipped;
}
