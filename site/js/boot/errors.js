/** A failure to start whose `reason` is one that failure.js has words for. */
export class StartError extends Error {
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

/** A rejection handler that gives a reason to an error which has none yet. */
export const blame = (reason, url) => (error) => {
  throw error instanceof StartError ? error : new StartError(reason, `${url}: ${error}`);
};
