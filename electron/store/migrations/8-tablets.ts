/** on_tablet is for a heat that a tablet has shown. One that is unconfirmed has ended, but is still open. */
export const tablets = `
  ALTER TABLE matches ADD COLUMN on_tablet INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE matches ADD COLUMN unconfirmed INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX unconfirmed_matches ON matches (number) WHERE unconfirmed;
`
