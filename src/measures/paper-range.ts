/** The papers from `start` up to but not including `end`, as `yearRange` gives them. */
export interface PaperRange {
  start: number;
  end: number;
}
