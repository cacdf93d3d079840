import { expect, test } from 'vitest'
import { PRESETS } from '@shared/ranking/presets'
import { connect, DEAL, START_ROUND } from '../../client'
import { everyRow } from '../../data-folder'
import {
  call,
  importFile,
  leagueRows,
  longSheet,
  namesIn,
  sheet,
  upload,
} from '../../files/imports/importing'
import { historyAt } from '../../host/history'
import { addDeck, cafe, folderOf, keptIn, start, wedding } from '../../host/private-events/events'

const LOGO = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')
const summaryOf = async ({ screen }, results) => {
  await expect.poll(() => screen.summary?.results.length).toBe(results)
  return screen.summary
}

test('a guest called Sam is not the café’s Sam, and nothing of the event reaches the café', async () => {
  const room = await cafe()
  const before = [leagueRows(room.folder), await historyAt(room).points()]
  await start(room)
  expect(namesIn(room)).toEqual([])
  await historyAt(room).enter({ Quillon: 7, Sam: 1 })
  await importFile(room, sheet(['2026-03-06', 'Go', { Ysolde: 2, Sam: 1 }]))
  await room.referee.start({}, ['Sam', 'Quillon', 'Ysolde'])
  await room.referee.play(START_ROUND, DEAL)
  expect(Object.keys(await historyAt(room).points()).sort()).toEqual(['Quillon', 'Sam', 'Ysolde'])

  await room.referee.do('event.end')
  expect(namesIn(room)).toEqual(['Regular', 'Sam'])
  expect([leagueRows(room.folder), await historyAt(room).points()]).toEqual(before)
})

test('the big screen stays connected, and is told only of those who are in the room', async () => {
  const room = await cafe()
  const { screen } = room
  const toldSinceLastAsked = () =>
    JSON.stringify([screen.received.splice(0), screen.summaries.splice(0)])
  await summaryOf(room, 1)
  expect(toldSinceLastAsked()).toContain('Regular')

  await start(room)
  await summaryOf(room, 0)
  await historyAt(room).enter({ Quillon: 7, Ysolde: 1 })
  await summaryOf(room, 1)
  expect(toldSinceLastAsked()).not.toMatch(/Regular|Sam/)

  await room.referee.do('event.end')
  await expect.poll(() => screen.summary?.standings[0].name).toBe('Sam')
  expect(toldSinceLastAsked()).not.toMatch(/Quillon|Ysolde|Zebulon/)
  await connect(room.running.screenUrl)
})

test('an event starts with the venue’s settings and material, and gives back only the room’s', async () => {
  const room = await cafe()
  const { referee } = room
  const deckId = await addDeck(room, 'Wedding party', 'Bride')
  await call(room, '/api/logo', LOGO)
  await referee.do('pack.save', { name: 'Weddings', categories: [{ title: 'Cakes', words: 1 }] })
  await referee.do('order.use', { templateId: referee.order.planning.templates[0].id })
  await referee.do('template.save', { name: 'Reception' })
  await referee.do('rules.save', { rules: { ...PRESETS.catan, name: 'Our Catan' } })
  const settings = { venueName: 'The Meeple', deckId, paceMs: 900 }
  await referee.do('settings.change', { settings: { ...settings, message: 'Well done, Regular' } })

  const eventId = await start(room)
  expect(referee.screen.settings).toMatchObject({ ...settings, message: '' })
  const logo = await call(room, referee.screen.logoPath)
  expect([logo.status, logo.headers.get('cache-control')]).toEqual([200, 'no-store'])
  expect((await referee.do('deck.read', { deckId })).cards).toMatchObject([{ name: 'Bride' }])
  const filled = Object.entries(everyRow(folderOf(room, eventId))).filter(([, rows]) => rows.length)
  expect(filled.map(([name]) => name).sort()).toEqual([
    'category_packs',
    'deck_cards',
    'decks',
    'games',
    'order_templates',
    'pictures',
    'rule_sets',
    'settings',
  ])

  await referee.do('settings.change', { settings: { venueName: 'Z & Q', reducedMotion: true } })
  await referee.do('deck.delete', { deckId })
  await referee.do('event.end')
  expect(referee.screen.settings).toMatchObject({ ...settings, reducedMotion: true })
  expect(referee.decks).toMatchObject([{ name: 'Wedding party', cards: 1 }])
})

test('nobody is given the award for fines, as they are in the café', async () => {
  const room = await cafe()
  async function awardsAfterAFine(results) {
    const deck = ['cube', 'octahedron', 'tetrahedron', 'dodecahedron', 'safe', 'dodecahedron']
    await room.referee.start({ scenario: { kind: 'rounds', rounds: 1 }, decks: [deck] })
    await room.referee.play(START_ROUND, DEAL, DEAL, DEAL, DEAL, { type: 'penalty', offender: 2 })
    await room.referee.play(DEAL, DEAL, { type: 'award', winner: 0 }, { type: 'end-round' })
    return (await summaryOf(room, results)).awards.map(({ kind }) => kind)
  }
  expect(await awardsAfterAFine(2)).toContain('fines')
  await start(room)
  expect(await awardsAfterAFine(1)).toEqual(['wins', 'challenges'])
})

test('a match under way waits, paused, on its own side of a switch', async () => {
  const room = await cafe()
  const { referee } = room
  await referee.start()
  await referee.play(START_ROUND, DEAL)
  const { target } = referee
  await start(room)
  expect([referee.match, (await room.screen.caughtUp()).match]).toEqual([null, null])
  expect(await referee.send('match.move', { ...target, move: DEAL })).toMatchObject({
    code: 'no-such-match',
  })
  await referee.do('event.end')
  expect(referee.match).toMatchObject({ id: target.matchId, revision: 2, timer: { frozen: true } })
})

test('there is no switch during an import, and a previewed file does not cross one', async () => {
  const room = await cafe()
  const importing = room.referee.do('import.apply', await upload(room, longSheet(1500)))
  await room.referee.next(({ job }) => job?.progress > 0)
  expect(await room.referee.send('event.start', { name: 'Party' })).toMatchObject({ code: 'busy' })
  await importing

  await start(room)
  const guests = await upload(room, 'name\nQuillon', 'players')
  await room.referee.do('event.end')
  expect(await room.referee.send('import.apply', guests)).toMatchObject({ code: 'no-such-upload' })
})

test('several events are kept and reopened, and none is told of another', async () => {
  const { room, eventId } = await wedding()
  const { referee } = room
  expect(await referee.send('event.start', { name: 'Two' })).toMatchObject({ code: 'event-on' })
  await referee.do('event.note', { eventId, key: 'draft', text: 'Quillon 3' })
  await referee.do('event.end')
  await room.pass(1000)
  await start(room, 'Team day')
  expect([namesIn(room), keptIn(room), referee.privateEvents.notes]).toEqual([[], [], {}])
  const late = await referee.send('event.note', { eventId, key: 'draft', text: 'Quillon 4' })
  expect(late.code).toBe('no-event')
  await referee.do('event.end')
  expect(keptIn(room)).toEqual(['Team day', 'Zebulon’s wedding'])

  await referee.do('event.reopen', { eventId })
  expect(await historyAt(room).lines()).toEqual(['1 Quillon 7, 2 Sam 1'])
  expect(referee.privateEvents.notes).toEqual({ draft: 'Quillon 3' })
})

test('a backup restores only on the side that it came from', async () => {
  const room = await cafe()
  const save = async () => Buffer.from(await (await call(room, '/api/backup')).arrayBuffer())
  const restore = async (file, step = 'restore') =>
    (await call(room, `/api/backup/${step}`, file)).text()
  const cafes = await save()
  await start(room)
  await room.referee.do('player.add', { name: 'Quillon' })
  const events = await save()
  expect(events.includes('Regular')).toBe(false)
  expect(await restore(cafes)).toContain('End the private event first')

  await room.referee.do('event.end')
  expect(await restore(events, 'check')).toContain('a backup of a private event')
  expect(await restore(events)).toContain('a backup of a private event')
  expect(namesIn(room)).toEqual(['Regular', 'Sam'])

  await start(room, 'The same wedding')
  await restore(events)
  await room.referee.caughtUp()
  expect(namesIn(room)).toEqual(['Quillon'])
})
