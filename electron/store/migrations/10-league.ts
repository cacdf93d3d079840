export const league = `
  -- A season's own copy of its games' lengths. Null unless it weighs games.
  ALTER TABLE seasons ADD COLUMN lengths TEXT;

  ALTER TABLE order_templates ADD COLUMN ends_on_names INTEGER NOT NULL DEFAULT 0;
`
