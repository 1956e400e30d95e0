/** A saved sign-in, as `census.savedLogin` gives it. */
export interface Login {
  /** Makes a request with the token's header, and again if the token had to be renewed. */
  authorized(send: (headers: Record<string, string>) => Promise<Response>): Promise<Response>;
  sentTokens(): string[];
  /** What to tell the user of a 401. */
  advice(name: string): string;
}
