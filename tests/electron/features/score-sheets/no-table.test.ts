import { expect, test } from 'vitest'
import { roomWithPhones } from '../../host/phones/guests'
import { confirm, handIn, phonesFor, report, scoring, verdictsOn } from '../../host/phones/tables'

const adding = (name) => ({ type: 'player', key: 'friend', name })

/** There is no check-in, and nobody has a table. */
async function standingAbout() {
  const room = await roomWithPhones()
  return { room, ...(await phonesFor(room, ['Ada', 'Ben', 'Cy'])) }
}

async function reportWith(phone, friend, scores) {
  const { sheetId } = await phone.do('open-sheet', { blank: null })
  await phone.do('edit-sheet', { sheetId, edits: [adding(friend)] })
  return handIn(phone, null, scoring(scores, 'Hive'))
}

test('a guest with no table reports a game, which the other player can dispute', async () => {
  const { room, Ada, Ben, Cy } = await standingAbout()
  await reportWith(Ada, 'ben', [1, 0])
  expect(await verdictsOn(Ben)).toEqual(['waiting'])
  expect((await Cy.seen())?.reports ?? []).toEqual([])
  await report(room, Ben, [0, 1], 'Hive')
  expect(room.referee.reports[0].accounts.map(({ by }) => by)).toEqual([['Ada'], ['Ben']])

  await confirm(room, 0, 1)
  const [{ game, sides }] = room.referee.evening.results
  const places = sides.map(({ players, place }) => `${players[0].who.name} ${place}`)
  expect([game, ...places]).toEqual(['Hive', 'Ada 2', 'Ben 1'])
  expect(await verdictsOn(Ada)).toEqual(['corrected'])
})

test('their sheet is theirs alone until it is handed in', async () => {
  const { room, Ada, Ben } = await standingAbout()
  const { sheetId } = await Ada.do('open-sheet', { blank: null })
  await Ada.do('edit-sheet', { sheetId, edits: [adding('Ben')] })
  expect((await Ben.caughtUp()).sheets).toEqual([])
  expect((await room.referee.caughtUp()).scoreSheets).toEqual([])
  await Ada.do('discard-sheet', { sheetId })
  expect(Ada.sheets).toEqual([])
})

test('they cannot make a player, report for others, or have more than three games waiting', async () => {
  const { room, Ada } = await standingAbout()
  const { sheetId } = await Ada.do('open-sheet', { blank: null })
  const stranger = await Ada.send('edit-sheet', { sheetId, edits: [adding('Zed')] })
  expect(stranger.message).toBe('Zed is not on the list. Ask the host to add them.')
  await Ada.do('edit-sheet', { sheetId, edits: [{ type: 'player', key: 'p0', name: 'Cy' }] })
  expect((await reportWith(Ada, 'Ben', [1, 0])).message).toMatch('a game that you played in')
  await Ada.do('discard-sheet', { sheetId })

  for (const score of [1, 2, 3]) await reportWith(Ada, 'Ben', [score, 0])
  expect((await reportWith(Ada, 'Ben', [4, 0])).code).toBe('too-many-reports')
  expect((await room.referee.caughtUp()).reports).toHaveLength(3)
})
