// Each statement can be run again, so a migration that was cut short finishes on the next run.
CREATE CONSTRAINT surprisal_migration IF NOT EXISTS FOR (m:SurprisalMigration) REQUIRE m.number IS UNIQUE;
CREATE CONSTRAINT surprisal_corpus IF NOT EXISTS FOR (c:SurprisalCorpus) REQUIRE c.name IS UNIQUE;
CREATE CONSTRAINT surprisal_lease IF NOT EXISTS FOR (l:SurprisalLease) REQUIRE l.corpus IS UNIQUE;
CREATE CONSTRAINT surprisal_block IF NOT EXISTS FOR (b:SurprisalBlock) REQUIRE (b.corpus, b.digest) IS UNIQUE;

// Indexes, not constraints: on a shared server these labels may also be on other people's nodes.
CREATE INDEX surprisal_paper IF NOT EXISTS FOR (n:Paper) ON (n.corpus, n.id);
CREATE INDEX surprisal_author IF NOT EXISTS FOR (n:Author) ON (n.corpus, n.id);
CREATE INDEX surprisal_concept IF NOT EXISTS FOR (n:Concept) ON (n.corpus, n.id);
CREATE INDEX surprisal_context IF NOT EXISTS FOR (n:Context) ON (n.corpus, n.id);
