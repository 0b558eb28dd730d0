import type { Name } from '../../api.js';
import { linkTo, type Params } from '../../route.js';
import { titleOf } from '../../words.js';
import { sourceOf } from '../search-kinds.js';

export const LISTED_PAPER = 'id title year venue { name }';

export interface ListedPaper {
  id: string;
  title: string | null;
  year: number;
  venue: Name | null;
  isStray?: boolean | null;
}

export const PaperLink = ({ paper, params }: { paper: ListedPaper; params?: Params }) => (
  <>
    <a href={linkTo('paper', { id: paper.id, ...params })}>{titleOf(paper)}</a>
    <small>
      {sourceOf(paper)} {paper.isStray && <span class="tag">Off topic</span>}
    </small>
  </>
);
