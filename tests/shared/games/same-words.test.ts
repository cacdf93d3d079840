import { expect, test } from 'vitest'
import { replayMatchFile } from '@shared/engine/match-file'
import { spokenKey } from '@shared/base/text'
import { findGame } from '@shared/games/registry'
import { askNames, takeName } from './call-me/phones'
import { deal, rename, start } from './call-me/table'
import { range } from './people/table'

test.each([
  ['Jazz', 'jazz.', true],
  ['Ice cream', '“Ice-cream!”', true],
  ['Rock ’n’ roll', "rock n' roll", true],
  ['猫', '猫。', true],
  ['Tea', 'Te\u200ba', true],
  ['1.5 metres', '15 metres', false],
  ['bò', 'bọ', false],
  ['?', '!', false],
  ['🍎', '🍐', false],
])('%s and %s are called out alike: %s', (one, other, alike) => {
  expect(spokenKey(one) === spokenKey(other)).toBe(alike)
})

const link = (text) => [
  { type: 'choose-anchor', card: 10 },
  { type: 'lay', slot: 0 },
  { type: 'accept', link: text },
]
const DOMINO = { game: 'domino', options: { firstPlayer: 0, order: range(0, 20) } }
const CALL_ME = { game: 'call-me', options: { decks: [['change-name']] } }

test.each([
  ['a link', DOMINO, [link('Jazz'), link('Jazz.')], /has used that link/],
  ['a Game Name', CALL_ME, [start({ names: ['Fig', 'Fig.'] })], /nobody else has/],
  ['a changed name', CALL_ME, [start({ names: ['Fig', 'Yam'] }), deal(), rename('Fig!')], /in use/],
  ['a phone’s name', CALL_ME, [askNames(), takeName(0, 'Fig'), takeName(1, 'Fig.')], /has taken/],
])('punctuation does not make %s new, except in a version 1 match', (_, table, moves, refusal) => {
  const file = { format: 1, players: ['Ann', 'Bo'], ...table, moves: moves.flat() }
  const { rulesVersion } = findGame(table.game)
  expect(replayMatchFile({ ...file, rulesVersion }, findGame).error).toMatch(refusal)
  expect(replayMatchFile(file, findGame)).toMatchObject({ finished: false })
})
