CREATE INDEX surprisal_funder IF NOT EXISTS FOR (n:Funder) ON (n.corpus, n.id);
CREATE INDEX surprisal_institution IF NOT EXISTS FOR (n:Institution) ON (n.corpus, n.id);

// Nodes that an import has removed, and that the API may still serve.
CREATE INDEX surprisal_former IF NOT EXISTS FOR (n:SurprisalFormer) ON (n.corpus, n.id);
