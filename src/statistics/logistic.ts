import { CholeskyDecomposition, Matrix } from 'ml-matrix';

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** ln(1 + eˣ), without overflow. */
export const softplus = (x: number): number => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));

/** −ln of the probability that a logit gives to an outcome of 0 or 1. */
export const logLoss = (logit: number, outcome: number): number => softplus(outcome ? -logit : logit);

/** What is known of a regression's weights: a normal distribution, held as a precision and precision × mean. */
export interface Posterior {
  precision: Matrix;
  shift: Matrix;
}

/** Each weight is standard normal, which keeps a fit finite where a feature tells the outcomes apart perfectly. */
export const standardPrior = (width: number): Posterior => ({
  precision: Matrix.eye(width),
  shift: Matrix.zeros(width, 1),
});

/** What remains when all evidence so far counts only by `share`. */
export const discounted = ({ precision, shift }: Posterior, share: number): Posterior => ({
  precision: Matrix.mul(precision, share).add(Matrix.eye(precision.rows, precision.rows, 1 - share)),
  shift: Matrix.mul(shift, share),
});

export const weightsOf = ({ precision, shift }: Posterior): Float64Array =>
  Float64Array.from(new CholeskyDecomposition(precision).solve(shift).to1DArray());

/** Features beyond the last weight are passed over. */
export function logitOf(weights: Float64Array, features: Float64Array, from = 0): number {
  let logit = 0;
  for (let at = 0; at < weights.length; at++) logit += weights[at] * features[from + at];
  return logit;
}

/** One row of `stride` features for each outcome. */
export interface Observations {
  features: Float64Array;
  stride: number;
  outcomes: Uint8Array;
}

/** The loss at `weights`, and the posterior that is left when the observations' part of it is taken as a parabola there. */
function approximate(prior: Posterior, { features, stride, outcomes }: Observations, weights: Float64Array) {
  const width = weights.length;
  const [curvature, shift] = [new Float64Array(width * width), new Float64Array(width)];
  const [columns, values] = [new Int32Array(width), new Float64Array(width)];
  const point = Matrix.columnVector(weights);
  let loss = point.dot(prior.precision.mmul(point)) / 2 - point.dot(prior.shift);
  for (let row = 0; row < outcomes.length; row++) {
    const logit = logitOf(weights, features, row * stride);
    const probability = sigmoid(logit);
    const variance = probability * (1 - probability);
    loss += logLoss(logit, outcomes[row]);
    for (let column = 0, count = 0; column < width; column++) {
      const value = features[row * stride + column];
      if (value === 0) continue;
      columns[count] = column;
      values[count++] = value;
      shift[column] += value * (outcomes[row] - probability + variance * logit);
      for (let at = 0; at < count; at++)
        curvature[column * width + columns[at]] += variance * value * values[at];
    }
  }
  const precision = Matrix.from1DArray(width, width, curvature);
  for (let i = 0; i < width; i++) for (let j = 0; j < i; j++) precision.set(j, i, precision.get(i, j));
  const posterior = {
    precision: precision.add(prior.precision),
    shift: Matrix.columnVector(shift).add(prior.shift),
  };
  return { loss, posterior };
}

const MOST_STEPS = 50;
/** Newton's method doubles its correct digits with each step, so the step that is this small ends far closer. */
const SETTLED = 0.01;

/** Logistic regression by Newton's method. The result can be the prior of further observations (Laplace's approximation). */
export function updatePosterior(prior: Posterior, observations: Observations): Posterior {
  let weights = weightsOf(prior);
  let best = { weights, ...approximate(prior, observations, weights) };
  weights = weightsOf(best.posterior);
  for (let step = 0; step < MOST_STEPS; step++) {
    if (weights.every((weight, at) => Math.abs(weight - best.weights[at]) < SETTLED)) break;
    const tried = { weights, ...approximate(prior, observations, weights) };
    if (tried.loss <= best.loss) best = tried;
    weights =
      best === tried
        ? weightsOf(best.posterior)
        : weights.map((weight, at) => (weight + best.weights[at]) / 2);
  }
  return best.posterior;
}
