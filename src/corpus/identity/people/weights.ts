/** How evidence counts, in natural logarithms of the odds that two records are of one person. */
export const WEIGHTS = {
  /** Added to the logarithm of how rare a name is. */
  fullName: -2.8,
  initial: -1,
  nearName: -3,
  /** Times the logarithm of the longer career's papers: a stray paper is likelier a prolific author's. */
  prolific: 0.5,
  /** Times the logarithm of the shorter career's papers, where the two have no co-author in common. */
  noCoAuthor: -1.2,
  /** Where both have known institutions, and none in common. */
  otherInstitutions: -1.8,
  sharedMiddleName: 2,
  extraName: -2,
  clashingMiddleNames: -6,
  /** For a name that was read in another way, such as by half of its family name. */
  otherReading: -3.5,
  /** For each year between two careers, after `YEARS_OF_SILENCE`. */
  gap: -0.15,
  /** The most that shared co-authors, institutions, cited works and venues can each add. */
  mostOfKind: [15, 4, 4, 2],
  /** What one shared clue adds, as a share of the logarithm of its rarity. */
  shareOfKind: [0.7, 0.6, 0.25, 0.2],
};

export const YEARS_OF_SILENCE = 8;

/** A match below these odds is made last, and marks the author as perhaps several people. */
export const SURE = 1.5;

/** Two papers with one spelling and these odds are joined without a look at other candidates. */
export const BEYOND_RIVALRY = 4;

/** A name with these odds is one person's without a look at the papers. */
export const CERTAIN = 3.5;

/** Above these odds a pair that was left apart is listed as doubtful. */
export const WORTH_A_LOOK = -2;
