import { expect, test } from 'vitest'
import { PLAIN_FORM } from '@shared/score-sheets/form'
import { finishedSheet } from '@shared/score-sheets/reading'
import { REST_MS } from '../../../../electron/features/boards/live-boards'
import { roomWithPhones } from '../../host/phones/guests'
import { cell, confirm, phonesFor } from '../../host/phones/tables'
import { HOUR, openRoom } from '../../host/room'
import { startCup } from '../../host/tournament/cup'

const QUIZ = [
  { type: 'game', game: 'Pub quiz' },
  { type: 'team', key: 't0', name: 'Owls' },
  { type: 'team', key: 't1', name: 'Larks' },
]

/** Opens a sheet on the panel. Its `type` waits until the screens have had time to follow. */
async function sheetIn(room, subject, ...edits) {
  const { sheetId } = await room.referee.do('sheet.open', { subject })
  const edit = (...edits) => room.referee.do('sheet.edit', { sheetId, edits })
  await edit(...edits)
  return {
    sheetId,
    edit,
    type: (...cells) => edit(...cells).then(() => room.pass(REST_MS)),
    save() {
      const { sheet, sittingId, heat } = room.referee.scoreSheets.find(({ id }) => id === sheetId)
      const purpose = heat ? { heat } : { sittingId: sittingId ?? undefined }
      return room.referee.do('result.enter', { sheet: finishedSheet(sheet), sheetId, ...purpose })
    },
  }
}

async function skullKing(room) {
  await room.referee.do('sitting.open', { game: 'Skull King', players: ['Ann', 'Bo'] })
  return sheetIn(room, { kind: 'sitting', sittingId: room.referee.sittings[0].id })
}

async function shown({ screen }) {
  return (await screen.caughtUp()).boards.map(({ tableId, stage, lines }) => {
    const totals = lines.map(({ names, total }) => `${names} ${total}`).join(', ')
    return `${tableId ?? '-'} ${stage}: ${totals}`
  })
}

test('a table’s totals stay up through its report and its result, until its next game', async () => {
  const room = await roomWithPhones()
  const { sheetId, type } = await skullKing(room)
  const { Ann } = await phonesFor(room, ['Ann'])
  await type(cell('p0', '0.0', -10), cell('p1', '0.0', '20+10'))
  expect(await shown(room)).toEqual(['1 playing: Bo 30, Ann -10'])
  expect(room.screen.boards).toMatchObject([{ game: 'Skull King', round: 1, rounds: 10 }])

  await Ann.do('hand-in', { sheetId })
  expect(await shown(room)).toEqual(['1 waiting: Bo 30, Ann -10'])
  await confirm(room)
  expect(await shown(room)).toEqual(['1 final: Bo 30, Ann -10'])

  const next = await sheetIn(room, { kind: 'sitting', sittingId: room.referee.sittings[0].id })
  expect(await shown(room)).toContain('1 final: Bo 30, Ann -10')
  await next.type(cell('p0', '0.0', 20), cell('p1', '0.0', 0))
  expect(await shown(room)).toEqual(['1 playing: Ann 20, Bo 0'])

  const sent = JSON.stringify(room.screen.received.filter(({ type }) => type === 'boards'))
  for (const { id } of room.referee.players) expect(sent).not.toContain(id)
})

test('screens are sent a number once it is whole, and nothing else is made again for it', async () => {
  const room = await openRoom()
  const { edit, type } = await skullKing(room)
  await type(cell('p0', '0.0', 20), cell('p1', '0.0', 30))
  const { screens } = room.running.host.features
  await expect.poll(() => room.screen.summary?.tables).toHaveLength(1)
  const [ladder, summaries] = [screens.ladder(), room.screen.summaries.length]
  room.screen.received.length = 0

  for (const text of ['', '1', '12', '120']) {
    await edit(cell('p0', '0.0', text))
    await room.pass(REST_MS - 1)
  }
  await room.pass(1)
  expect(await shown(room)).toEqual(['1 playing: Ann 120, Bo 30'])
  expect(room.screen.received.map(({ type }) => type)).toEqual(['boards'])
  expect(screens.ladder()).toBe(ladder)
  expect(room.screen.summaries).toHaveLength(summaries)

  await edit(cell('p1', '0.0', 7))
  await room.restart()
  expect(await shown(room)).toEqual(['1 playing: Ann 120, Bo 7'])
})

test('a heat’s result stays at the table that it frees, until others sit there', async () => {
  const cup = await startCup(2, { game: 'Chess', options: {} })
  const { room, tournamentId } = cup
  const subject = { kind: 'heat', tournamentId, heat: 0 }
  const { type, save } = await sheetIn(room, subject, { type: 'winner', winner: 'highest' })
  await type(cell('p0', '0.0', 1), cell('p1', '0.0', 1.5))
  const playing = (await shown(room))[0]
  expect(room.screen.boards).toMatchObject([{ tableId: 1, stage: 'playing', heat: 'Final' }])
  await save()
  expect(room.referee.sittings).toEqual([])
  expect(await shown(room)).toEqual([playing.replace('playing', 'final')])
  await room.referee.do('sitting.open', { game: 'Azul', players: ['Noor', 'Priya'], tableId: 1 })
  expect(await shown(room)).toEqual([playing.replace('1 playing', '- final')])
})

test('a screen that is given a sheet shows its result once saved, and is automatic once discarded', async () => {
  const room = await openRoom()
  const { sheetId, type, save } = await sheetIn(room, { kind: 'blank' }, ...QUIZ)
  const showing = { kind: 'sheet', sheetId }
  await room.referee.do('screen.show', { screenId: room.referee.screens[0].id, showing })
  expect(await shown(room)).toEqual(['- blank: Owls null, Larks null'])
  await type(cell('t0', '0.0', 3), cell('t1', '0.0', 8))
  const { change } = await save()
  expect([await shown(room), room.screen.showing]).toEqual([['- final: Larks 8, Owls 3'], showing])
  expect(room.screen.boards[0].sheetId).toBe(sheetId)

  await room.referee.do('change.reverse', { change })
  expect(await shown(room)).toEqual(['- playing: Larks 8, Owls 3'])
  await room.referee.do('sheet.discard', { sheetId })
  expect([await shown(room), room.screen.showing]).toEqual([[], { kind: 'automatic' }])
  expect(room.referee.screens[0].showing).toEqual({ kind: 'automatic' })
})

test('no screen is told of a correction, a guest’s own sheet, or one of another evening', async () => {
  const room = await roomWithPhones()
  const { referee } = room
  const lines = ['Ann', 'Bo'].map((name, score) => ({ players: [name], score }))
  await referee.do('result.enter', { sheet: { game: 'Go', decidedBy: 'highest', lines } })
  const [{ id: resultId, version }] = (await referee.do('result.page')).results
  await sheetIn(room, { kind: 'result', resultId, version }, cell('p0', '0.0', 9))
  const { Ann } = await phonesFor(room, ['Ann'])
  const own = await Ann.do('open-sheet', { blank: null })
  await Ann.do('edit-sheet', { ...own, edits: [{ type: 'form', form: PLAIN_FORM }] })
  const quiz = await sheetIn(room, { kind: 'blank' }, ...QUIZ, cell('t0', '0.0', 3))
  expect(await shown(room)).toEqual(['- playing: Owls 3, Larks null'])

  await quiz.edit({ type: 'date', date: '2026-02-27' })
  expect(await shown(room)).toEqual([])
  await quiz.edit({ type: 'date', date: '' })
  expect(await shown(room)).toHaveLength(1)
  await room.restart(() => room.world.pass(24 * HOUR))
  expect(room.referee.scoreSheets.map(({ id }) => id)).toContain(quiz.sheetId)
  expect(await shown(room)).toEqual([])
})

test('an erased name leaves the screens at once, even while a cell is being typed', async () => {
  const room = await openRoom()
  const { edit, type } = await skullKing(room)
  await type(cell('p0', '0.0', 20), cell('p1', '0.0', 30))
  await edit(cell('p0', '1.0', 4))
  await room.referee.do('player.erase', { playerId: room.referee.idOf('Bo') })
  expect(await shown(room)).toEqual(['1 playing: Player 2 30, Ann 24'])
})
