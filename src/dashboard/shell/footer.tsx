import { TOKEN_KEY, useCorpus } from '../api.js';

const GLOSSARY = {
  Corpus: 'The papers that were imported, ideally a whole field. Every rank holds only within it.',
  'Novelty, or surprise': 'How little reason the earlier years gave to expect a paper. It is not quality.',
  'Keyword, or concept':
    'A keyword or class that a paper was given, or a term found in its title and abstract.',
  'Cited journal, or context': 'A journal, conference series, book or patent class in a paper’s references.',
  Venue: 'Where a paper appeared.',
  Percentile: 'The share of the same year’s papers that are less surprising, from 0 to 100.',
  'Raw and adjusted':
    'A longer list of keywords or journals always looks more surprising. A raw percentile ignores that. An adjusted one compares only papers whose lists are about as long.',
  'Likely range':
    'A 90% interval: where a percentile would fall, had the model learned from other papers of the field.',
  Hit: 'A paper in the most cited tenth of its year, unless you choose otherwise.',
  'Off topic': 'A paper with almost no tie to the rest, by citations or shared references.',
};

function forgetToken() {
  localStorage.removeItem(TOKEN_KEY);
  location.reload();
}

export function Footer() {
  const { model } = useCorpus();
  return (
    <footer>
      <details>
        <summary>What the words mean</summary>
        <dl class="glossary">
          {Object.entries(GLOSSARY).map(([term, meaning]) => (
            <div>
              <dt>{term}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
      Novelty by the model of Shi and Evans (2023). It measures surprise, not quality.
      {model && ` Model ${model.id}. `}
      {localStorage.getItem(TOKEN_KEY) && (
        <button class="link" onClick={forgetToken}>
          Forget the token
        </button>
      )}
    </footer>
  );
}
