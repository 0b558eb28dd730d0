/** A short name stands for a long one if that has this share of the uses of all that fit it. */
export const CLEAR_SHARE = 0.85;

/** Votes for values. Of values with equally many, the first voted for leads. */
export class Poll<Value> {
  readonly votes = new Map<Value, number>();
  total = 0;

  add(value: Value, count = 1): void {
    this.votes.set(value, (this.votes.get(value) ?? 0) + count);
    this.total += count;
  }

  /** The value with most votes, if it has more than `share` of them. */
  winner(share = 0): Value | undefined {
    let best: Value | undefined;
    let most = share * this.total;
    this.votes.forEach((count, value) => {
      if (count > most) best = value;
      most = Math.max(most, count);
    });
    return best;
  }
}

/** One poll for each question. */
export class Polls<Question, Value> extends Map<Question, Poll<Value>> {
  add(question: Question, value: Value, count = 1): void {
    let poll = this.get(question);
    if (!poll) this.set(question, (poll = new Poll()));
    poll.add(value, count);
  }

  winner(question: Question, share = 0): Value | undefined {
    return this.get(question)?.winner(share);
  }
}
