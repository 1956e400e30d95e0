import type { PackedWeights } from '../src/wording/model.ts';

const FIRST_SQUARES = 0.2;

/** A table of weights that learns by AdaGrad. */
export class Regression {
  readonly unit = 1;
  readonly values: Float32Array;
  readonly #squares: Float32Array;
  readonly #rate: number;

  constructor(slots: number, rate = 0.03) {
    this.#rate = rate;
    this.values = new Float32Array(slots);
    this.#squares = new Float32Array(slots).fill(FIRST_SQUARES);
  }

  descend(features: Iterable<number>, gradient: number, offset = 0): void {
    for (const feature of features) {
      const slot = (feature + offset) & (this.values.length - 1);
      const squares = (this.#squares[slot] ?? 0) + gradient ** 2;
      this.#squares[slot] = squares;
      this.values[slot] = (this.values[slot] ?? 0) - (this.#rate * gradient) / Math.sqrt(squares);
    }
  }

  /** Takes the mean of these tables' weights. */
  static mean(tables: Regression[]): Regression {
    const mean = new Regression(tables[0]?.values.length ?? 0);
    for (const { values } of tables)
      for (let slot = 0; slot < values.length; slot++)
        mean.values[slot] = (mean.values[slot] ?? 0) + (values[slot] ?? 0) / tables.length;
    return mean;
  }

  packed(): PackedWeights {
    const unit = this.values.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9) / 127;
    const bytes = Int8Array.from(this.values, (value) => Math.round(value / unit));
    return { unit, values: Buffer.from(bytes.buffer).toString('base64') };
  }
}
