/*
 * Schema 6 gave every card without a photo a face at random, and did not note whether anybody chose
 * it. Those of real people become initials, with the face kept behind them, unless a guest sent it,
 * it was changed after a match, or it came with a deck that has beards or glasses, which are never
 * drawn at random. A card's copies share its face, so they all go the same way.
 */
const initials = `
  CREATE TEMP TABLE faces AS
    SELECT * FROM (
      SELECT id AS card_id, deck_id, portrait, 1 AS is_current FROM deck_cards
      UNION SELECT card_id, deck_id, portrait, 0 FROM card_versions WHERE card_id NOT NULL
    ) WHERE portrait NOT LIKE 'photo-%';

  CREATE TEMP TABLE unchosen AS
    SELECT portrait FROM faces GROUP BY portrait HAVING NOT max(
      deck_id IN (SELECT id FROM decks WHERE NOT real_people)
      OR card_id IN (SELECT id FROM guest_cards)
      OR is_current
        AND card_id IN (SELECT card_id FROM faces GROUP BY card_id HAVING count(DISTINCT portrait) > 1)
      OR deck_id IN (SELECT deck_id FROM faces WHERE portrait GLOB '*-*-*-*-*-*-*')
        AND card_id NOT IN (SELECT card_id FROM deck_imports)
    ) AND portrait NOT GLOB '*-*-*-*-*-*-*';

  UPDATE deck_cards SET portrait = 'initials-' || portrait WHERE portrait IN unchosen;
  -- The old digest would find this version for a card that has its face back. Null means erased.
  UPDATE card_versions SET portrait = 'initials-' || portrait, digest = randomblob(32)
    WHERE card_id NOT NULL AND portrait IN unchosen;
  DROP TABLE faces;
  DROP TABLE unchosen;
`

const deckColumns = `
  -- What the host said that a column of an imported sheet is. digest is of its heading.
  CREATE TABLE deck_columns (
    deck_id TEXT NOT NULL REFERENCES decks (id) ON DELETE CASCADE,
    digest TEXT NOT NULL,
    role TEXT NOT NULL,
    PRIMARY KEY (deck_id, digest)
  ) STRICT;
`

const phoneMoves = `
  -- Undo leaves a phone's answer and takes the referee's. Earlier moves are all undone in order.
  ALTER TABLE moves ADD COLUMN by_phone INTEGER NOT NULL DEFAULT 0 CHECK (by_phone IN (0, 1));
`

const mergedNames = `
  -- A merged name still means its player when it is typed. A rename frees the name for somebody else.
  -- Earlier rows could be either, so they count as renames, about which the panel asks.
  ALTER TABLE former_names ADD COLUMN merged INTEGER NOT NULL DEFAULT 0 CHECK (merged IN (0, 1));
`

const owedErasures = `
  -- Withdrawn cards that have yet to be erased from every file are now one kind of owed erasure.
  INSERT INTO settings SELECT 'owedErasures', json_array(json_object('cardIds', json(value)))
    FROM settings WHERE key = 'withdrawnCards' AND json_array_length(value) > 0;
  DELETE FROM settings WHERE key = 'withdrawnCards';
`

export const corrections = [initials, deckColumns, phoneMoves, mergedNames, owedErasures].join('')
