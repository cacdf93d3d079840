export const devices = `
  -- The tokens of the screen addresses that launches have printed.
  CREATE TABLE screen_tokens (token_hash TEXT NOT NULL UNIQUE) STRICT;
  INSERT INTO screen_tokens SELECT token_hash FROM devices WHERE role = 'screen' ORDER BY rowid;

  ALTER TABLE devices RENAME TO released_devices;

  -- A player's phone that is staff too has a phone_id and that phone's token. Its name is empty,
  -- so that an erasure has nothing to find here. The phone may be in a private event's data.
  CREATE TABLE devices (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    table_id INTEGER,
    phone_id TEXT UNIQUE
  ) STRICT;

  INSERT INTO devices (id, token_hash, name, role)
    SELECT 'tv-' || rowid, token_hash, 'TV ' || row_number() OVER (ORDER BY rowid DESC), 'screen'
    FROM released_devices WHERE role = 'tv' ORDER BY rowid DESC;
  DROP TABLE released_devices;

  -- Those of an evening that is over had lapsed, and must not come back for good.
  INSERT INTO devices (id, token_hash, name, role, phone_id)
    SELECT id, token_hash, '', 'staff', id FROM phones WHERE id IN (
      SELECT granted.value FROM settings, json_each(settings.value, '$.remotes') AS granted
      WHERE settings.key = 'door' AND settings.value ->> 'until' > unixepoch() * 1000);
  UPDATE settings SET value = json_remove(value, '$.remotes') WHERE key = 'door';
  UPDATE settings SET key = 'deviceCommands' WHERE key = 'remoteCommands';
`
