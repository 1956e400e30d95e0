/** A time in Unix milliseconds, as reports write it. */
export const iso = (time: number): string => new Date(time).toISOString();
