export const series = `
  -- For a side of a series: how each game went for it, and the games that it was given unplayed.
  ALTER TABLE result_sides ADD COLUMN games TEXT;
  ALTER TABLE result_sides ADD COLUMN awarded INTEGER;
`
