/** Placeholders and kinds of document, which would otherwise rank among the most cited journals. */
const NO_SOURCE = new RegExp(
  `^(?:${[
    String.raw`\[.*\]|\P{L}*|undefined|null|unknown|untitled|n\.? ?[ad]\.?|n/a|no title\b.*`,
    String.raw`in press|forthcoming|submitted|in prep\w*|unpub\w*(?: \w+)?|(?:pers\w*\.? )?communication`,
    String.raw`(?:(?:ph\.? ?d|m\.? ?sc?|master'?s?|doctoral)\.? )?(?:thesis|dissertation)|technical report|preprint`,
    String.raw`(?:https?:|www\.|available (?:at|from|online)\b|retrieved\b|accessed\b).*`,
  ].join('|')})\\.?$`,
  'iu',
);

/** Whether what stands in a reference's place for the journal or book names one. */
export const namesSource = (text: string): boolean => !NO_SOURCE.test(text);
