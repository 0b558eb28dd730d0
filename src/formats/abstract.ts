import { withoutMarkup } from './markup.js';

/** A notice is sought only this far from the end, since an abstract may be about copyright. */
const LONGEST_NOTICE = 450;
const SIGN = String.raw`(?:©|\([Cc]\))`;
const YEAR = String.raw`(?:19|20)\d\d\b`;
const OPENING = String.raw`(?<=^|[.!?)\]"”] ?)`;
const NOTICE = new RegExp(
  [
    String.raw`(?:(?:Crown |Published \d{4}\. )?Copyright:? ?)?(?:©|\([Cc]\),? ?${YEAR})`,
    String.raw`(?:Crown )?Copyright:? ?${SIGN}`,
    String.raw`${OPENING}(?:Crown )?Copyright,? (?:${YEAR}|by\b|[Tt]he Authors?\b)`,
    String.raw`${OPENING}${SIGN} ?(?:The Author|Elsevier|Springer|Wiley|IEEE|[^.]{0,80}(?:Ltd|Inc|Press|Society|Publish\w+)\b[^.]{0,12}(?:\.|$))`,
    String.raw`${OPENING}\(?(?:Published by \p{Lu}|All rights reserved|This article is protected by copyright|This is an open.access article|Psyc(?:INFO|Info) Database Record|ABSTRACT TRUNCATED)`,
  ].join('|'),
  'gu',
);
/** Tables that bibliometrix saved are all in capitals. */
const NOTICE_IN_CAPITALS = new RegExp(NOTICE.source, 'giu');
/** Scopus and Mendeley have also put the notice first, often with no full stop after the publisher. */
const LEADING_NOTICE =
  /^(?:Copyright:? ?)?©.{0,120}?(?:\b(?:Ltd|Inc|B\.V|Authors?)\b\.?|\p{L}{2}\.|\)\.) (?:All rights reserved\. )?(?=\p{Lu})/u;

const PLACEHOLDER =
  /^\W*(?:no abstract(?: is)?(?: available| provided)?|abstract(?: not available)?|n\/?a|none)?\W*$/i;

/** An abstract as plain text, without the publisher's notice. A placeholder is no abstract. */
export function plainAbstract(given: string | undefined): string | undefined {
  if (!given) return undefined;
  const text = withoutMarkup(given).replace(LEADING_NOTICE, '');
  const notice = /[a-z]/.test(text) ? NOTICE : NOTICE_IN_CAPITALS;
  notice.lastIndex = Math.max(0, text.length - LONGEST_NOTICE);
  const body = text.slice(0, notice.exec(text)?.index).trim();
  return body.length < 40 && PLACEHOLDER.test(body) ? undefined : body;
}
