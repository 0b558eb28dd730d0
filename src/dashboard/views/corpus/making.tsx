import { useQuery } from '../../api.js';
import { Loaded } from '../../parts/status.js';
import { fixed, measureName } from '../../words.js';

const MAKING = `query Making($corpus: String!) {
  corpus(name: $corpus) {
    importChoices { name value }
    model { method dimensions seed trainedAt agreement { measure correlation } }
  }
}`;

interface Model {
  method: string;
  dimensions: number;
  seed: number;
  trainedAt: string;
  agreement: { measure: string; correlation: number | null }[] | null;
}

function modelText({ method, dimensions, seed, trainedAt, agreement }: Model): string {
  const procedure = method === 'paper' ? 'the published procedure' : 'Surprisal’s default method';
  const agreements = agreement?.map(
    ({ measure, correlation }) => `${measureName(measure)} ${fixed(correlation, 2)}`,
  );
  return (
    `The model describes each keyword and journal as a mix of ${dimensions} themes, which it learns from the papers. ` +
    `It was trained on ${trainedAt.slice(0, 10)} by ${procedure}, with random seed ${seed}.` +
    (agreements
      ? ` Its ranks agree with another seed’s as follows, where 1 is fully: ${agreements.join(', ')}.`
      : '')
  );
}

/** How the corpus was read and its model trained. */
export const Making = () => (
  <Loaded query={useQuery<{ importChoices: { name: string; value: string }[]; model: Model | null }>(MAKING)}>
    {({ importChoices, model }) => (
      <p class="note">
        {model && modelText(model)} {importChoices.map(({ name, value }) => `${name}: ${value}. `)}
      </p>
    )}
  </Loaded>
);
