import { useQuery } from '../api.js';
import { Heading } from '../parts/heading.js';
import { Picker } from '../parts/picker.js';
import { Loaded, Notice } from '../parts/status.js';
import { TextField } from '../parts/text-field.js';
import { linkTo, listParam, param, paramNames } from '../route.js';
import { IDEA, type Draft } from './idea/idea-query.js';
import { Reading, Results } from './idea/results.js';
import { Suggestions } from './idea/suggestions.js';

const PICKERS = [
  ['concepts', 'Keywords', 'concept'],
  ['contexts', 'Cited journals', 'context'],
  ['authors', 'Authors', 'author'],
  ['venue', 'Venue', 'context'],
] as const;

const START =
  'Paste a title and an abstract to score what it is about, and its references to score what it draws on. ' +
  'Add authors and a venue for the other three measures. The idea does not join the corpus.';

export function IdeaView() {
  const idea = {
    title: param('title'),
    abstract: param('abstract'),
    references: param('references'),
    concepts: listParam('concepts'),
    contexts: listParam('contexts'),
    authors: listParam('authors'),
    venue: param('venue'),
  };
  const isBlank = paramNames().every((name) => name === 'corpus');
  const query = useQuery<{ draft: Draft }>(IDEA, isBlank ? null : idea);
  const draft = isBlank ? undefined : query.data?.draft;
  return (
    <>
      <Heading text="Try an idea" detail={idea.title} />
      <p class="intro">How surprising would a proposal or a draft be, if it were published today?</p>
      <div class="columns">
        <div>
          <div class="panel stack">
            <TextField label="Title" name="title" />
            <TextField label="Abstract" name="abstract" rows={6} />
            <TextField
              label="References"
              name="references"
              rows={4}
              placeholder="A reference list in any style"
            />
            <div class="pairs">
              {PICKERS.map(([name, label, kind]) => (
                <Picker
                  {...{ name, label, kind }}
                  isSingle={name === 'venue'}
                  nameOf={(id) => [draft?.[name] ?? []].flat().find((found) => found.id === id)?.name}
                />
              ))}
            </div>
            {!isBlank && <a href={linkTo('idea')}>Start afresh</a>}
          </div>
        </div>
        {isBlank ? (
          <div>
            <Notice text={START} />
          </div>
        ) : (
          <Loaded query={query}>{(data) => <Results {...data} />}</Loaded>
        )}
      </div>
      {draft && (
        <div aria-busy={query.isLoading}>
          <Reading draft={draft} abstract={idea.abstract} />
          <Suggestions draft={draft} />
        </div>
      )}
    </>
  );
}
