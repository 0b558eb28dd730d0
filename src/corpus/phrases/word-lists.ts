// Ordinary English, of no field. Nouns are listed in the singular and with American spelling.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** These are never part of a phrase, except for the few connectives inside a keyword. */
export const FUNCTION_WORDS = setOf(`
  a about above across after again against all almost along alongside already also although always am amid among
  amongst an and another any are around as at be because been before behind being below beside besides between beyond
  both but by can cannot could despite did do does doing done due during each eg either else enough et etc even ever
  every few fewer for from further furthermore had has have having he hence her here herein hers him his how however i
  ie if in indeed inside instead into is it its itself just least less let many may me meanwhile might more moreover
  most much must my namely neither nevertheless no none nonetheless nor not now of off often on once one ones only onto
  or other others otherwise our ours out outside over own per perhaps quite rather same several shall she should since
  so some sometimes still such than that the their theirs them themselves then there thereby therefore these they this
  those though through throughout thus to together too toward towards under unless unlike until up upon us versus very
  via vs was we well were what whatever when where whereas whereby wherein whether which while whilst who whom whose why
  will with within without would yet you your`);

/** The commonest words of the other languages that most often appear in Latin letters, but not of English. */
export const FOREIGN_WORDS = setOf(`
  de la le les des du un une et en dans sur pour par au aux est qui que el los las del y con una por para se
  da dos em uma na nos com der die und von zur zum im mit ein eine das ist den dem il di della delle nel degli che
  het van een voor och av og ve bir ile dan yang untuk w z nie`);

/** Verbs of academic prose. With any ending, they part the phrases of a sentence. */
export const VERBS = setOf(`
  accomplish achieve acquire adapt add address adopt affect aim allow analyze appear apply argue arise assess assist
  associate assume attempt attract avoid base become begin believe belong bring call capture carry cause characterize
  choose claim clarify collect combine come compare comprise concern conclude conduct confirm consider consist
  constitute contain contend continue contribute create deal decrease define deliver demonstrate depend deploy derive
  describe determine develop differ discover discuss draw eliminate emerge emphasize employ enable encourage enhance
  ensure establish evaluate examine exhibit exist expand expect explain exploit explore extend facilitate fail find
  focus follow formulate foster gain gather generate get give go guarantee happen help highlight hold identify illustrate
  implement imply improve include incorporate increase indicate integrate intend interpret introduce investigate involve
  keep know lead leverage look maintain make maximize meet minimize mitigate need observe obtain occur offer optimize
  outline outperform overcome perform play pose possess predict present prevent produce promote propose prove provide
  put raise reach realize receive recognize reconsider reduce refer reflect regard relate rely remain represent require
  rethink reveal revisit satisfy say see seek seem select serve show solve suffer suggest summarize tackle take tend
  try turn uncover underlie understand undertake use utilize validate vary verify want yield
  empower harness navigate revolutionize unlock unveil`);

/** Irregular forms, numbers in words, and adjectives that praise or compare. These part phrases too. */
export const FILLERS = setOf(`
  found given known made shown taken seen led brought built drawn chosen held became came began gave took retracted retraction withdrawn advancing vol pp pg ii iii iv al
  two three four five six seven eight nine ten first second third last next former latter
  able according accurate additional appropriate available best better broad broader capable certain clear
  comprehensive considerable consistent crucial current different difficult distinct easy effective entire essential
  excellent extensive feasible full good great greater higher huge important key larger largest latest like likely little
  lower main major necessary new novel numerous overall particular possible preliminary previous prior promising
  proper recent relevant respective significant similar simple smaller specific substantial successful sufficient
  suitable superior today typical unique useful valuable various vast vital whole wide wider`);

/** Words that any field uses for its work. A phrase of nothing but these is generic. */
export const GENERAL_WORDS = setOf(`
  ability access account accuracy activity advance advantage agenda alternative amount analysis answer application approach area
  argument article aspect assessment association assumption attention author availability background basis benefit book capability
  case category challenge change chapter characteristic characterization combination comment comparative comparison
  component concept conceptual conclusion condition consequence consideration context contrast contribution criterion
  critical critique data dataset debate definition degree description design detail determinant determination development
  difference dimension direction discussion dynamics editorial effect effectiveness efficient effort element erratum corrigendum correction emergence
  empirical end era error essay estimate estimation evaluation evidence examination example experiment experimental
  explanation exploration extent fact factor feature field figure finding form framework function future gap general goal
  high hypothesis idea identification impact implementation implication importance improvement index influence insight
  interpretation introduction investigation issue kind lack large lesson level limit limitation link literature long low
  matter measure measurement mechanism method methodology model modeling multiple need note number objective observation
  opportunity order origin outcome overview paper paradigm parameter part pattern percent performance period perspective
  phase phenomenon point potential principle problem procedure process progress project property proposal prospect purpose
  quality question range rate ratio reason record relation relationship reply report requirement research researcher response
  result review rise role sample scale scenario scheme scholar section series set significance situation size small
  solution stage step strategy structure study subject summary survey system systematic table task technique term test
  theme theoretical theory thing time tool topic total trend type understanding unit use value variability variable
  variation variety view way year`);
