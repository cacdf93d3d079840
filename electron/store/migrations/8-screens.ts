/**
 * The setting `projector` was "auto", "off" or the one display that was to have the big screen. That
 * display becomes a screen, and unless it was "auto", any other stays dark until it is turned on.
 */
export const screens = `
  CREATE TEMP TABLE projector AS
    SELECT value -> '$.projector' AS choice FROM settings
    WHERE key = 'preferences' AND value ->> '$.projector' != 'auto';

  INSERT INTO settings SELECT 'displays', iif(
      json_type(choice) = 'object',
      json_object('startOff', json('true'), 'panelNotOn', json(choice)),
      json_object('startOff', json('true')))
    FROM projector;

  INSERT INTO settings SELECT 'screens', json_array(json_object(
      'id', 'projector', 'name', 'Projector', 'showing', json_object('kind', 'automatic'),
      'chosen', json('true'), 'madeBy', NULL, 'display', json_set(choice, '$.on', json('true'))))
    FROM projector WHERE json_type(choice) = 'object';

  UPDATE settings SET value = json_remove(value, '$.projector') WHERE key = 'preferences';
  DROP TABLE projector;
`
