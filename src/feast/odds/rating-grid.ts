import { BINOMIAL, COUNTS } from './counting.ts';

/**
 * For each number of lone dice and of matching dice that still wait for a face, the weight of every rating that the
 * faces dealt so far, and the cooking of the survivors, can add up to.
 */
export class RatingGrid {
  private readonly width: number;
  private mostLone = 0;
  private mostMatched = 0;
  private weights = new Float64Array(0);
  /** How far each cell's weights reach. Most cells are short or empty, and all are 0 past that. */
  private lengths = new Int32Array(0);

  constructor(width: number) {
    this.width = width;
  }

  reset(mostLone: number, mostMatched: number): this {
    const cells = (mostLone + 1) * (mostMatched + 1);
    if (cells > this.lengths.length) {
      this.weights = new Float64Array(cells * this.width);
      this.lengths = new Int32Array(cells);
    } else {
      this.weights.fill(0, 0, cells * this.width);
      this.lengths.fill(0, 0, cells);
    }
    this.mostLone = mostLone;
    this.mostMatched = mostMatched;
    return this;
  }

  /** Sets the cell in which no dice wait. */
  copyFrom(ratings: Float64Array): void {
    this.weights.set(ratings);
    this.lengths[0] = ratings.length;
  }

  /** Reads the cell in which no dice wait. */
  copyTo(ratings: Float64Array): void {
    ratings.set(this.weights.subarray(0, Math.min(ratings.length, this.lengths[0] as number)));
  }

  /** Lets one more face be shown: by no die, by one lone die, or by two or more, which records it if it may. */
  dealFace(face: number, fewestLone: number, mayRecord: boolean): void {
    const row = this.mostMatched + 1;
    // Downwards, because a cell is made from the earlier values of lower ones.
    for (let lone = this.mostLone; lone >= Math.max(0, fewestLone); lone--) {
      for (let matched = this.mostMatched; matched >= 0; matched--) {
        const cell = lone * row + matched;
        if (lone > 0) this.add(cell, this, cell - row, lone);
        if (!mayRecord) continue;
        for (let shown = 2; shown <= matched; shown += 3) this.addRecorded(cell, matched, shown, face);
      }
    }
  }

  /** Adds `source`, as it is when so many more lone and matching dice wait. */
  addJoined(source: RatingGrid, moreLone: number, moreMatched: number, weight: number, fewestLone: number): void {
    const mostLone = Math.min(this.mostLone, source.mostLone - moreLone);
    for (let lone = Math.max(0, fewestLone); lone <= mostLone; lone++) {
      const from = (lone + moreLone) * (source.mostMatched + 1) + moreMatched;
      for (let matched = 0; matched <= this.mostMatched; matched++)
        this.add(lone * (this.mostMatched + 1) + matched, source, from + matched, weight);
    }
  }

  private add(cell: number, source: RatingGrid, sourceCell: number, weight: number): void {
    const { width, weights } = this;
    const count = source.lengths[sourceCell] as number;
    if (count > (this.lengths[cell] as number)) this.lengths[cell] = count;
    const added = source.weights;
    const to = cell * width;
    const from = sourceCell * width;
    for (let rating = 0; rating < count; rating++)
      (weights[to + rating] as number) += weight * (added[from + rating] as number);
  }

  /** Adds the cases in which `shown` dice, one more and two more show the face. Most time goes here, hence three at once. */
  private addRecorded(cell: number, matched: number, shown: number, face: number): void {
    const { width, weights, lengths } = this;
    const first = cell - shown;
    // A case that needs more dice than there are has the weight 0, and may read any cell.
    const second = shown + 1 <= matched ? first - 1 : first;
    const third = shown + 2 <= matched ? first - 2 : first;
    const longest = Math.max(lengths[first] as number, lengths[second] as number, lengths[third] as number);
    const count = Math.min(longest, width - face);
    if (count <= 0) return;
    if (count + face > (lengths[cell] as number)) lengths[cell] = count + face;

    const ways = matched * COUNTS + shown;
    const firstWays = BINOMIAL[ways] as number;
    const secondWays = shown + 1 <= matched ? (BINOMIAL[ways + 1] as number) : 0;
    const thirdWays = shown + 2 <= matched ? (BINOMIAL[ways + 2] as number) : 0;
    const to = cell * width + face;
    const firstAt = first * width;
    const secondAt = second * width;
    const thirdAt = third * width;
    for (let rating = 0; rating < count; rating++)
      (weights[to + rating] as number) +=
        firstWays * (weights[firstAt + rating] as number) +
        secondWays * (weights[secondAt + rating] as number) +
        thirdWays * (weights[thirdAt + rating] as number);
  }
}
