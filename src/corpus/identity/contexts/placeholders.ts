/** What exports print for a missing source, the labels of links, and kinds of document. */
const PLACEHOLDER = new RegExp(
  `^(?:${[
    'undefined|unknown|untitled|null|none|nan|n ?a|not available|no title(?: captured| available)?|ibid|idem|op cit|anonymous',
    'google scholar|cross ?ref|pubmed|cross ?ref pubmed|web of science|view article|full text|online|about us|home ?page|(?:available|retrieved|accessed)(?: online| at| from| on)*',
    'in press|forthcoming|submitted|to appear|in prep(?:aration)?|unpub(?:lished)?(?: data| manuscript| report| thesis)?|manuscript|preprint',
    '(?:working|white) papers?(?: series)?|tech(?:nical)? rep(?:ort)?|pers(?:onal)? comm(?:unication)?|(?:unpublished )?(?:ph ?d |doctoral |masters? |m ?sc |ma )?(?:thesis|dissertation)',
  ].join('|')})$`,
);

/** Whether a folded name is no place where a work appears. */
export const isPlaceholder = (folded: string): boolean => PLACEHOLDER.test(folded);
