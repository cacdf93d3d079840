import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { MIGRATIONS } from '../../../../electron/store/migrations'
import { openStore } from '../../../../electron/store/store'
import { execute, rows, tempFolder } from '../../data-folder'
import { bytesOf, callRoute } from '../../host/photos'
import { openRoom } from '../../host/room'

const face = (number) => `short${number}-brown-tan-smile-teal-sky`

test('a card has initials unless a drawing was chosen, in a deck file too', async () => {
  const { referee, running } = await openRoom()
  const { deckId } = await referee.do('deck.create', { name: 'Team', labels: [] })
  await referee.do('card.save', { deckId, name: 'Ada', facts: [] })
  await referee.do('card.save', { deckId, name: 'Ben', facts: [], portrait: face(1) })
  const file = await bytesOf(callRoute(running, `/api/deck-files/${deckId}.ccdeck`))
  expect(JSON.parse(Buffer.from(unzipSync(file)['deck.json'])).cards).toEqual([
    { name: 'Ada', facts: [] },
    { name: 'Ben', facts: [], portrait: face(1) },
  ])
  const opened = await (await callRoute(running, '/api/deck-files?name=a.ccdeck', file)).json()
  for (const id of [deckId, opened.deckId]) {
    const { cards } = await referee.do('deck.read', { deckId: id })
    expect(cards.map(({ portrait }) => portrait)).toEqual([
      expect.stringMatching(/^initials-/),
      face(1),
    ])
  }
})

test('of the faces in schema 6, those that nobody is known to have chosen become initials', async () => {
  const cards = [
    ['typed', 'team', face(1), `initials-${face(1)}`],
    ['copied', 'copy', face(1), `initials-${face(1)}`],
    ['photo', 'team', 'photo-0a-1b-2c-3d-4e'],
    ['sent by a guest', 'team', face(2)],
    ['shuffled since a match', 'team', face(3)],
    ['invented', 'story', face(4)],
    ['bearded', 'mixed', `${face(5)}-full`],
    ['beside a beard', 'mixed', face(5)],
    ['imported', 'mixed', 'bun-pink-pale-calm-red-sky', 'initials-bun-pink-pale-calm-red-sky'],
  ]
  const folder = tempFolder()
  execute(
    folder,
    `${MIGRATIONS.slice(0, 6).join(';')}; PRAGMA user_version = 6; PRAGMA foreign_keys = OFF;
     PRAGMA application_id = 0x436c4361;
     INSERT INTO decks SELECT value, value, value, '[]', value != 'story'
       FROM json_each('["team", "copy", "story", "mixed"]');
     INSERT INTO deck_cards (id, deck_id, name, portrait, facts)
       SELECT value ->> 0, value ->> 1, 'Ada', value ->> 2, '[]'
       FROM json_each('${JSON.stringify(cards)}');
     INSERT INTO deck_imports VALUES ('mixed', 'row', 'imported');
     INSERT INTO players (id, name, name_key, created_at) VALUES ('ada', 'Ada', 'ada', 0);
     INSERT INTO guest_cards (id, deck_id, player_id, status)
       VALUES ('sent by a guest', 'team', 'ada', 'approved');
     INSERT INTO card_versions (digest, name, portrait, facts, deck_id, card_id) VALUES
       (x'01', 'Ada', '${face(1)}', '[]', 'team', 'typed'),
       (x'02', 'Ada', 'afro-pink-pale-calm-red-sky', '[]', 'team', 'shuffled since a match'),
       (x'03', 'Built in', '${face(1)}', '[]', NULL, NULL)`,
  )
  ;(await openStore(folder)).close()
  const portraits = (table) =>
    rows(folder, `SELECT portrait FROM ${table} ORDER BY rowid`).map(({ portrait }) => portrait)
  expect(portraits('deck_cards')).toEqual(cards.map((card) => card.at(-1)))
  expect(portraits('card_versions')).toEqual([
    `initials-${face(1)}`,
    'initials-afro-pink-pale-calm-red-sky',
    face(1),
  ])
})
